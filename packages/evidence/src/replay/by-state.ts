// Checks a decision that governance answered against the state that the events give at the place of its reading.
import { rehearse } from "@gatehouse/policy/shared-state/rehearse";
import type { DecisionEntry } from "@gatehouse/protocol/entries";
import type { Charge, Reading, Spend } from "@gatehouse/protocol/state";
import stringify from "safe-stable-stringify";
import type { Recorded } from "./decision.ts";
import { compare, differenceOf, mismatched, onRecordedCall, type Recomputed } from "./recompute.ts";
import type { PastTask } from "./task-book.ts";
import type { Moment } from "./timeline.ts";

const differ = (a: unknown, b: unknown): boolean => stringify(a) !== stringify(b);

const chargesOf = ({ balances }: Reading): Charge[] | undefined =>
  balances?.map(({ budget, amount, agent, task, hash }) => ({ budget, amount, agent, task, hash }));

function differenceOfReadings(recorded: Reading, rebuilt: Reading): string | undefined {
  const part = (["marks", "balances", "standing"] as const).find((name) => differ(recorded[name], rebuilt[name]));
  return (
    part && `it was judged by the ${part} ${stringify(recorded[part])}, and the events give ${stringify(rebuilt[part])}`
  );
}

function differenceOfSpends(moment: Moment, reading: Reading, due: Spend | undefined): string | undefined {
  if (due === undefined) return undefined;
  const spent = moment.takeSpend();
  return differ(spent, { ...due, at: reading.at })
    ? `no event holds what it had to spend: ${stringify(due)}`
    : undefined;
}

/** All that can be checked without the arguments: the recorded amounts must add up, fit, and have been spent. */
function checkAsRecorded(entry: DecisionEntry, reading: Reading, moment: Moment): string | undefined {
  const charges = chargesOf(reading);
  const unknown = charges?.find(({ budget }) => !moment.state.totals.has(budget));
  if (unknown !== undefined) return `there was no budget ${unknown.budget}`;
  const standing = {
    revision: 0,
    about: reading.standing === undefined ? [] : [reading.standing],
    longest_ms: Infinity,
  };
  const asked = { task: entry.task, charges, standing, demand: { approvals: 1, groups: [], ttl_ms: 1 } };
  const difference = differenceOfReadings(reading, moment.batch.read(asked, Date.parse(reading.at), reading.at));
  if (difference !== undefined || !(entry.verdict === "ALLOW" || entry.terminal)) return difference;

  const mayPass = (budget: string) =>
    entry.code === "approved" && moment.state.totals.get(budget)?.budget.past === "escalate";
  const past = reading.balances?.find((balance) => balance.past !== undefined && !mayPass(balance.budget));
  if (past !== undefined) return `it passed the budget ${past.budget}`;
  if (charges === undefined && entry.standing_approval === undefined) return undefined;
  const spent = moment.takeSpend();
  const isSpent = !differ([spent?.charges, spent?.standing, spent?.at], [charges, entry.standing_approval, reading.at]);
  return isSpent ? undefined : "no event holds what it had to spend";
}

export function stateChecker() {
  /** By budget, key and the digest of the `by` values: their keyed hash. Replay has no key, and can only see that it stays the same. */
  const keyedHashes = new Map<string, string>();

  return (recorded: Recorded, moment: Moment | undefined, task: PastTask | null | undefined): Recomputed => {
    const { entry } = recorded;
    const reading = entry.state as Reading;
    if (moment === undefined)
      return mismatched(`the ledger has no event ${reading.position}, or not the spends that follow it`);
    const { policy, state, batch } = moment;
    if (policy.version !== entry.policy_version)
      return mismatched(`its state was read under policy version ${policy.version}`);
    if (entry.task !== undefined && !state.tasks.open.has(entry.task))
      return mismatched(`${entry.task} was not open when its state was read`);

    const seen: [values: string, hash: string][] = [];
    function keyed(charge: Charge): Charge {
      const hash = charge.hash && reading.balances?.find(({ budget }) => budget === charge.budget)?.hash;
      if (hash) seen.push([`${charge.budget} ${hash.split(".")[0]} ${charge.hash}`, hash]);
      return hash ? { ...charge, hash } : charge;
    }
    const stage = { policy, state, batch, keyed, gate: entry.gate?.answer, readAtMs: Date.parse(reading.at) };
    const { result, blind } = onRecordedCall(recorded, policy, task, (caller, request) =>
      rehearse(stage, caller, request),
    );
    // A replica that knew of fewer marks than the task had may have asked to set one that was set already.
    const rebuilt = result.reading ?? batch.read({ task: entry.task }, stage.readAtMs, reading.at);
    const difference = differenceOf(recorded, result.judged) ?? differenceOfReadings(reading, rebuilt);
    const outcome = compare(recorded, policy, blind, difference, result.judged.demand);
    if (outcome.state === "mismatched") return outcome;

    const why =
      outcome.state === "not_replayable"
        ? checkAsRecorded(entry, reading, moment)
        : differenceOfSpends(moment, reading, result.spend);
    if (why !== undefined) return mismatched(why);
    for (const [values, hash] of outcome.state === "matched" ? seen : []) {
      if ((keyedHashes.get(values) ?? hash) !== hash)
        return mismatched("it counts on another total than an earlier call with the same by");
      keyedHashes.set(values, hash);
    }
    return outcome;
  };
}
