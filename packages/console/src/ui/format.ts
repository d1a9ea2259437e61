import { countDecides } from "@gatehouse/protocol/api/gate-words";
import type { Gate } from "@gatehouse/protocol/api/gates";

const NUMBER = new Intl.NumberFormat("en");
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export const number = (value: number): string => NUMBER.format(value);

export const count = (value: number, noun: string): string => `${number(value)} ${value === 1 ? noun : `${noun}s`}`;

export const moment = (time: string): string => MOMENT.format(new Date(time));

const UNITS = [
  ["d", 86_400],
  ["h", 3600],
  ["m", 60],
  ["s", 1],
] as const;

/** The largest `units` units: "3h 20m". */
export function duration(ms: number, units = 2): string {
  let left = Math.max(0, Math.floor(ms / 1000));
  const parts = UNITS.map(([unit, seconds]) => {
    const whole = Math.floor(left / seconds);
    left -= whole * seconds;
    return whole > 0 ? whole + unit : "";
  });
  const first = parts.findIndex(Boolean);
  return first < 0
    ? "0s"
    : parts
        .slice(first, first + units)
        .join(" ")
        .trim();
}

/** "not_granted" as people read it. */
export const words = (code: string): string => code.replaceAll("_", " ");

export const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

export const approvalsFrom = (approvals: number, groups: readonly string[]): string =>
  count(approvals, "approval") + (groups.length > 0 ? ` from ${groups.join(" and from ")}` : "");

export const approvedSoFar = ({ approvers, demand }: Pick<Gate, "approvers" | "demand">): string =>
  `${approvers.length}${countDecides(demand) ? ` of ${demand.approvals}` : ""} approved`;
