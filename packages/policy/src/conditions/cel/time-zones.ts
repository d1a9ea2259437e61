// The rules of time zones come from a pinned package. Node's own differ by version, and a replay must give the same verdict.
import type { ASTNode } from "@marcbachmann/cel-js";
import moment from "moment-timezone";
import { ConditionError } from "../condition-error.ts";
import { remember, spend } from "../work-budget.ts";
import type { Operation } from "./library.ts";
import { millisecondsOf, type Part, Time } from "./time.ts";
import type { Failure } from "./values.ts";

const WORK_PER_PART = 1500;
const WORK_TO_UNPACK_ZONE = 1_000_000;
const MINUTE_MS = 60_000;
/** The package lists each change of the clocks up to here. */
const END_OF_DATA_MS = Date.UTC(2499, 0);

let names: ReadonlySet<string> | undefined;

function isNamed(zone: string): boolean {
  names ??= new Set(moment.tz.names());
  return names.has(zone);
}

/** For a zone such as `+05:30`. */
function fixedOffsetMs(zone: string): number | undefined {
  const [, sign, hours, minutes] = /^([+-]?)([01]\d|2[0-3]):([0-5]\d)$/.exec(zone) ?? [];
  return hours === undefined ? undefined : (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

function namedOffsetMs(zone: string, atMs: number): number | undefined {
  const minutesBehind = atMs < END_OF_DATA_MS ? moment.tz.zone(zone)?.utcOffset(atMs) : undefined;
  return minutesBehind === undefined ? undefined : -Math.round(minutesBehind * 60) * 1000;
}

/** A part of a timestamp as the clocks of a zone show it, as in `now.getHours("Europe/Berlin")`. */
export function compileTimePart({ ofDate }: Part, zoneNode: ASTNode, failure: Failure): Operation {
  const written = zoneNode.op === "value" ? String(zoneNode.args) : undefined;
  if (written !== undefined && !isNamed(written) && fixedOffsetMs(written) === undefined) {
    throw new ConditionError(`"${written}" is not a time zone`, 'write a name such as "Europe/Berlin", or "+05:30"');
  }
  return ([time, zone], { workBudget }) => {
    spend(workBudget, WORK_PER_PART);
    if (!(time instanceof Time) || time.kind !== "timestamp" || typeof zone !== "string") return failure;
    const named = isNamed(zone);
    if (named) remember(workBudget, `zone ${zone}`, () => spend(workBudget, WORK_TO_UNPACK_ZONE));
    const atMs = millisecondsOf(time);
    const offsetMs = named ? namedOffsetMs(zone, atMs) : fixedOffsetMs(zone);
    return offsetMs === undefined ? failure : ofDate(new Date(atMs + offsetMs));
  };
}
