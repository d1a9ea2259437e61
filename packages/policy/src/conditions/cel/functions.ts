import type { ASTNode } from "@marcbachmann/cel-js";
import { ConditionError } from "../condition-error.ts";
import { compileRegex } from "../regex.ts";
import { remember, spend, type WorkBudget } from "../work-budget.ts";
import { borrow, isUnsafeInput, type Operation } from "./library.ts";
import { CelType, type Failure, isMap, keysOf, kindOf } from "./values.ts";

const WORK_PER_SEARCHED_CHARACTER = 5;
const WORK_PER_FALSE_START = 15;
const WORK_PER_CONVERTED_RUN = 200;
const SHORT_TEXT = 1000;
const WORK_PER_SPLIT_CHARACTER = 15;

function matches(pattern: ASTNode | undefined, failure: Failure): Operation {
  if (pattern?.op !== "value" || typeof pattern.args !== "string") {
    throw new ConditionError("matches() takes its pattern from the call", "give it a pattern in quotes");
  }
  try {
    const regex = compileRegex(pattern.args);
    return ([text], { workBudget }) => (typeof text === "string" ? regex(text, workBudget) : failure);
  } catch (error) {
    throw new ConditionError((error as Error).message, "use RE2 syntax, which has no lookaround or backreferences");
  }
}

const size =
  (failure: Failure): Operation =>
  ([value], run) => {
    if (Array.isArray(value) || value instanceof Uint8Array) return value.length;
    if (isMap(value)) return keysOf(value, run).length;
    if (typeof value !== "string") return failure;
    spend(run.workBudget, value.length * WORK_PER_SEARCHED_CHARACTER);
    let count = 0;
    for (let i = 0; i < value.length; i += (value.codePointAt(i) as number) > 0xffff ? 2 : 1) count++;
    return count;
  };

/** The library converts all of Unicode, so that the Kelvin sign would pass for a k. */
const asciiCase =
  (convert: "toLowerCase" | "toUpperCase", failure: Failure): Operation =>
  ([text], { workBudget }) => {
    if (typeof text !== "string") return failure;
    spend(workBudget, text.length * WORK_PER_SEARCHED_CHARACTER);
    return text.replace(/[\0-\x7f]+/g, (run) => {
      spend(workBudget, WORK_PER_CONVERTED_RUN);
      return run[convert]();
    });
  };

function countBytes(text: string, workBudget: WorkBudget): Uint32Array {
  spend(workBudget, text.length * WORK_PER_SEARCHED_CHARACTER);
  const counts = new Uint32Array(256);
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    (counts[code & 0xff] as number)++;
    if (code > 0xff) (counts[code >> 8] as number)++;
  }
  return counts;
}

/** V8 leaps to each place where the part's first byte stands, and stumbles only there. */
function searchWork(text: string, part: string, workBudget: WorkBudget): number {
  const first = Math.max(part.charCodeAt(0) & 0xff, part.charCodeAt(0) >> 8);
  let starts = text.length;
  if (text.length > SHORT_TEXT && first > 0) {
    const known = remember(workBudget, countBytes, () => new Map<string, Uint32Array>());
    const counts = known.get(text) ?? countBytes(text, workBudget);
    known.set(text, counts);
    starts = counts[first] as number;
  }
  // Its table for skipping ahead holds 250 characters, and a longer part can be compared at every start.
  return text.length + starts * (WORK_PER_FALSE_START + Math.max(0, part.length - 250));
}

/** The commonest tests run directly, since the library's way costs by the whole length of the text. */
const TEXT_TESTS = {
  startsWith: (text: string, part: string) => text.startsWith(part),
  endsWith: (text: string, part: string) => text.endsWith(part),
  contains: (text: string, part: string) => text.includes(part),
};

/** Work that grows with the product of two operands, beyond what every borrowed function pays. */
function productWork(name: string, [receiver, other]: readonly unknown[]): number {
  if (typeof receiver !== "string" && !Array.isArray(receiver)) return 0;
  const length = typeof other === "string" ? other.length : 0;
  if (name === "split") return receiver.length * (WORK_PER_SPLIT_CHARACTER + length);
  return name === "join" || name === "indexOf" || name === "lastIndexOf" ? receiver.length * length : 0;
}

/** `operands` starts with the receiver, when the function is called as a method. */
export function compileFunction(
  name: string,
  operands: readonly ASTNode[],
  method: boolean,
  failure: Failure,
): Operation {
  if (name === "matches") return matches(operands[1], failure);
  if (name === "size") return size(failure);
  if (name === "lowerAscii") return asciiCase("toLowerCase", failure);
  if (name === "upperAscii") return asciiCase("toUpperCase", failure);
  if (name === "type") return ([value]) => new CelType(kindOf(value));
  if (name === "dyn") return ([value]) => value;
  if (name === "startsWith" || name === "endsWith" || name === "contains") {
    const test = TEXT_TESTS[name];
    return ([text, part], { workBudget }) => {
      if (typeof text !== "string" || typeof part !== "string") return failure;
      spend(workBudget, name === "contains" ? searchWork(text, part, workBudget) : part.length);
      return test(text, part);
    };
  }
  if (name === "json" || name === "getDayOfYear" || (name.startsWith("get") && operands.length > 1)) {
    const fix = name === "json" ? "send the value as JSON in the arguments" : "compare timestamps, or their UTC parts";
    throw new ConditionError(`${name}() in this form could give another answer on another machine`, fix);
  }
  const names = operands.map((_, i) => `v${i}`);
  const call = borrow(method ? `v0.${name}(${names.slice(1)})` : `${name}(${names})`, failure);
  return (values, run) => {
    if (typeof values[0] === "string" && isUnsafeInput(name, values[0])) return failure;
    spend(run.workBudget, productWork(name, values));
    return call(values, run);
  };
}
