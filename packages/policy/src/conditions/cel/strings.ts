import { spend } from "../work-budget.ts";
import { type Extensions, isWhole } from "./extension.ts";
import { offsetOf } from "./text.ts";
import type { Run } from "./values.ts";

const WORK_PER_CHARACTER = 30;
const WORK_PER_ESCAPE = 100;
const ESCAPES: Record<string, string> = {
  "\x07": "a",
  "\b": "b",
  "\f": "f",
  "\n": "n",
  "\r": "r",
  "\t": "t",
  "\v": "v",
};

function charAt([text, index]: readonly unknown[]): string | undefined {
  if (typeof text !== "string") return undefined;
  const offset = offsetOf(text, index);
  return offset === undefined ? undefined : ([...text.slice(offset, offset + 2)][0] ?? "");
}

function replace([text, old, fresh, limit = -1]: readonly unknown[], { workBudget }: Run): string | undefined {
  if (typeof text !== "string" || typeof old !== "string" || typeof fresh !== "string" || !isWhole(limit))
    return undefined;
  spend(workBudget, text.length * (WORK_PER_CHARACTER + old.length));
  const parts = old === "" ? ["", ...text, ""] : text.split(old);
  const count = limit < 0 ? parts.length - 1 : Math.min(limit, parts.length - 1);
  // The result can be far longer than the operands, so it is paid for before it is built.
  spend(workBudget, count * fresh.length * WORK_PER_CHARACTER);
  return [parts.slice(0, count + 1).join(fresh), ...parts.slice(count + 1)].join(old);
}

function quote([text]: readonly unknown[], { workBudget }: Run): string | undefined {
  if (typeof text !== "string") return undefined;
  const escaped = text.replace(/[\p{Cc}"\\]/gu, (character) => {
    spend(workBudget, WORK_PER_ESCAPE);
    return character in ESCAPES || character === '"' || character === "\\"
      ? `\\${ESCAPES[character] ?? character}`
      : character;
  });
  return `"${escaped}"`;
}

function reverse([value]: readonly unknown[], { workBudget }: Run): unknown {
  if (Array.isArray(value)) return value.toReversed();
  if (typeof value !== "string") return undefined;
  spend(workBudget, value.length * WORK_PER_CHARACTER);
  return [...value].reverse().join("");
}

export const STRINGS: Extensions = {
  charAt: { signatures: ["string.charAt(dyn): string"], evaluate: charAt },
  replace: {
    signatures: ["string.replace(string, string): string", "string.replace(string, string, dyn): string"],
    evaluate: replace,
  },
  reverse: { signatures: ["dyn.reverse(): dyn"], evaluate: reverse },
  "strings.quote": { signatures: ["stringsNamespace.quote(string): string"], evaluate: quote },
};
