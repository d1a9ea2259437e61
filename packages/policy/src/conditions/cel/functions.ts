import type { ASTNode } from "@marcbachmann/cel-js";
import { ConditionError } from "../condition-error.ts";
import { compileRegex } from "../regex.ts";
import { remember, spend, type WorkBudget } from "../work-budget.ts";
import { textOfBytes } from "./bytes.ts";
import { EXTENSIONS } from "./extensions.ts";
import { borrow, isUnsafeInput, type Operation, workOfCall } from "./library.ts";
import { countCodePoints, TEXT_METHODS } from "./text.ts";
import { MAX_TIME_LENGTH, partOf, TIME_PARTS, toDuration, toTimestamp } from "./time.ts";
import { compileTimePart } from "./time-zones.ts";
import { CelType, type Failure, isMap, keysOf, kindOf } from "./values.ts";

const WORK_PER_SEARCHED_CHARACTER = 5;
const WORK_PER_FALSE_START = 15;
const WORK_PER_CONVERTED_RUN = 200;
const SHORT_TEXT = 1000;
const WORK_PER_SPLIT_CHARACTER = 15;
const WORK_PER_TIME_TEXT = 2500;
const WORK_PER_DURATION_CHARACTER = 300;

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
    return countCodePoints(value);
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

/** Work that grows with the product of two operands, or that reading a time takes, beyond what every function pays. */
function extraWork(name: string, [receiver, other]: readonly unknown[]): number {
  if (typeof receiver !== "string" && !Array.isArray(receiver)) return 0;
  if (name === "timestamp") return WORK_PER_TIME_TEXT;
  if (name === "duration") return WORK_PER_DURATION_CHARACTER * Math.min(receiver.length, MAX_TIME_LENGTH);
  const length = typeof other === "string" ? other.length : 0;
  if (name === "split") return receiver.length * (WORK_PER_SPLIT_CHARACTER + length);
  return name === "join" || name === "indexOf" || name === "lastIndexOf" ? receiver.length * length : 0;
}

/** The functions whose answers in the library are not CEL's. Each gives undefined where CEL has an error. */
function ownFunction(name: string): ((values: readonly unknown[]) => unknown) | undefined {
  if (name === "timestamp") return ([value]) => toTimestamp(value);
  if (name === "duration") return ([value]) => toDuration(value);
  const part = TIME_PARTS.get(name);
  if (part) return ([time]) => partOf(time, part);
  const method = TEXT_METHODS.get(name);
  return method && (([text, first, second]) => (typeof text === "string" ? method(text, first, second) : undefined));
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
  if (name === "json") {
    throw new ConditionError(
      "json() could give another answer on another machine",
      "send the value as JSON in the arguments",
    );
  }
  const part = TIME_PARTS.get(name);
  if (part && operands[1]) return compileTimePart(part, operands[1], failure);
  const extension = EXTENSIONS.get(name);
  const own = ownFunction(name);
  if (own || extension) {
    return (values, run) => {
      spend(run.workBudget, workOfCall(values) + extraWork(name, values));
      // `indexOf` and `lastIndexOf` are both: the extension is the one for lists.
      const result = own && !(extension && Array.isArray(values[0])) ? own(values) : extension?.evaluate(values, run);
      return result === undefined ? failure : result;
    };
  }
  const names = operands.map((_, i) => `v${i}`);
  const call = borrow(method ? `v0.${name}(${names.slice(1)})` : `${name}(${names})`, failure);
  return (values, run) => {
    if (typeof values[0] === "string" && isUnsafeInput(name, values[0])) return failure;
    spend(run.workBudget, extraWork(name, values));
    if (name !== "string" || !(values[0] instanceof Uint8Array)) return call(values, run);
    spend(run.workBudget, workOfCall(values));
    return textOfBytes(values[0]) ?? failure;
  };
}
