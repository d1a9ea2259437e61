// The ledger checks only the few fields that it stores an entry by. These are the others that a replay relies on.
import { isObject } from "@gatehouse/ledger/json";
import { callIn, type Line } from "@gatehouse/ledger/line";
import { DecisionEntry } from "@gatehouse/protocol/entries";
import { letsRun, type Recorded } from "./decision.ts";

/** A mask of this release, and one of the first. */
const MASK = /▒|\[masked:\d+\]/;

export function recordedOf({ payload: stored, text, timeMs }: Line, entry: DecisionEntry, index: number): Recorded {
  let payload = callIn(stored);
  if (payload?.masked !== undefined) {
    // An argument that holds no mask is judged as it stands, whatever the list says.
    const { args, masked } = payload;
    const holdsMask = (name: unknown) => typeof name === "string" && MASK.test(name + JSON.stringify(args?.[name]));
    payload = { ...payload, masked: Array.isArray(masked) && isObject(args) ? masked.filter(holdsMask) : [] };
  }
  return { entry, payload, timeMs, index, chars: text.length + stored.length };
}

const Stateful = DecisionEntry.pick({ gate: true, state: true, marks: true, task: true, within: true });

/** Why no replica could have written the entry, whatever the policy. */
export function flawOf({ entry, payload }: Recorded): string | undefined {
  const { gate, state, marks, task, within, enforced, terminal } = entry;
  if (entry.payload === null && payload !== undefined) return "it has a payload that it does not name";
  if (payload?.args !== undefined && !isObject(payload.args)) return "its arguments are no object";
  if (entry.verdict === "ESCALATE" && gate?.answer?.state !== "pending" && enforced !== false && !terminal)
    return "it waits for a person, and names no open gate";
  if (task === undefined && (within ?? marks ?? entry.root_task ?? payload?.task) !== undefined)
    return "it names no task, and holds parts of one";
  if (entry.evaluator > 1 && state === undefined && (gate !== undefined || terminal))
    return "only governance could have answered it, and it records no state";
  if (gate === undefined && state === undefined && task === undefined) return undefined;

  const { error } = Stateful.safeParse(entry);
  if (error !== undefined) return `its ${error.issues[0]?.path.join(".")} is malformed`;
  if (entry.evaluator === 1 && (state ?? task) !== undefined) return "evaluator 1 knew no tasks and recorded no state";
  if (gate !== undefined && gate.answer.state !== "pending" && entry.code !== CODES[gate.answer.state])
    return `its code is ${entry.code}, and its gate's answer is ${gate.answer.state}`;
  if (gate?.answer.state === "pending" && letsRun(entry)) return "it ran while its gate was pending";
  // An amount such as 1e+999999999 would take all memory to add.
  const odd = state?.balances?.find(({ amount }) => String(Number(amount)) !== amount);
  return odd && `its amount for ${odd.budget} is no number that a call can have`;
}

const CODES = { used: "approved", rejected: "rejected", too_many: "too_many_gates" };
