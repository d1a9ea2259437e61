// Checks a decision that governance answered against the state that the events give at the place of its reading.

import type { Asked } from "@gatehouse/policy/shared-state/batch";
import { rehearse } from "@gatehouse/policy/shared-state/rehearse";
import { isAbout } from "@gatehouse/policy/standing/approvals";
import type { Charge, Reading, Spend } from "@gatehouse/protocol/state";
import stringify from "safe-stable-stringify";
import { answeredAtMs, letsRun, type Recorded } from "./decision.ts";
import { mismatched, type Recomputed, type Terms } from "./outcome.ts";
import { partialView } from "./partial-view.ts";
import { compare, differenceOf } from "./recompute.ts";
import { type Case, onRecordedCall } from "./recorded-call.ts";
import type { PastTask } from "./task-book.ts";
import type { Moment, NoMoment } from "./timeline.ts";

type Blocked = Extract<Recomputed, { state: "not_replayable" }>;

const differ = (a: unknown, b: unknown): boolean => stringify(a) !== stringify(b);

const chargesOf = ({ balances }: Reading): Charge[] | undefined =>
  balances?.map(({ budget, amount, agent, task, hash }) => ({ budget, amount, agent, task, hash }));

function differenceOfReadings(recorded: Reading, rebuilt: Reading): string | undefined {
  const part = (["marks", "balances", "standing"] as const).find((name) => differ(recorded[name], rebuilt[name]));
  return (
    part && `it was judged by the ${part} ${stringify(recorded[part])}, and the events give ${stringify(rebuilt[part])}`
  );
}

/** Uses up the spend that follows the reading, if it `isDue`. Otherwise says what is wrong. */
function claimSpend(moment: Moment, reading: Reading, isDue: (spend: Spend) => boolean): Recomputed | undefined {
  if (moment.takeSpend(({ at, ...spend }) => at === reading.at && isDue(spend))) return undefined;
  return mismatched("no event holds what it had to spend, or another decision has claimed that", !moment.isFollowed);
}

/** All that can be checked without the arguments: the recorded amounts must add up, and have been spent. */
function checkAsRecorded(theCase: Case, moment: Moment, { obstacle, terms }: Blocked): Recomputed | undefined {
  const { entry } = theCase.recorded;
  const reading = entry.state as Reading;
  const charges = chargesOf(reading);
  const unknown = charges?.find(({ budget }) => !moment.state.totals.has(budget));
  if (unknown !== undefined) return mismatched(`there was no budget ${unknown.budget}`);
  const read = (asked: Asked) => moment.batch.read({ task: entry.task, ...asked }, Date.parse(reading.at), reading.at);
  const difference = differenceOfReadings(reading, { ...read({ charges }), standing: reading.standing });
  if (difference !== undefined) return mismatched(difference);
  if (!letsRun(entry)) return undefined;

  const { standing_approval: id } = entry;
  const scope = moment.state.standing.live.get(id ?? "")?.scope;
  const isCovered = ({ demand, standingMs }: Terms) =>
    id === undefined ||
    read({ demand, standing: { revision: 0, about: [id], longest_ms: standingMs } }).standing === id;
  const met = terms.filter(isCovered);
  const view = partialView(theCase, obstacle);
  // For a line of shell the rule had to meet only the parts that needed a person, and those are not known.
  const checked = scope && view.byParts ? { ...scope, rule: "*" } : scope;
  const isOutside = checked && view.known((call) => isAbout(theCase.policy, checked, call)) === false;
  if (met.length === 0 || isOutside) return mismatched(`${id} could not cover this call`);

  const hasMarks = (added: readonly string[] = []) =>
    met.some(({ marks }) => marks.every((mark) => reading.marks?.includes(mark) || added.includes(mark)));
  const paid = entry.enforced === false ? undefined : charges;
  if (paid === undefined && id === undefined && hasMarks()) return undefined;
  return claimSpend(
    moment,
    reading,
    (spend) =>
      !differ([spend.charges, spend.standing], [paid, id]) &&
      (spend.task ?? entry.task) === entry.task &&
      hasMarks(spend.marks),
  );
}

export function stateChecker() {
  /** By budget, key and the digest of the `by` values: their keyed hash. Replay has no key, and can only see that it stays the same. */
  const keyedHashes = new Map<string, string>();

  return (recorded: Recorded, moment: Moment | NoMoment, task: PastTask | null | undefined): Recomputed => {
    const { entry } = recorded;
    const reading = entry.state as Reading;
    if (typeof moment === "string") {
      const why = `the ledger has no event ${reading.position}, or not the spends that follow it`;
      return mismatched(why, moment === "not_yet");
    }
    const { policy, state, batch } = moment;
    if (policy.version !== entry.policy_version)
      return mismatched(`its state was read under policy version ${policy.version}`);
    if (entry.task !== undefined && !state.tasks.open.has(entry.task))
      return mismatched(`${entry.task} was not open when its state was read`);

    if (letsRun(entry) && answeredAtMs(recorded) !== Date.parse(reading.at))
      return mismatched(`its state was read at ${reading.at}, far from its own time`);

    const theCase = { recorded, policy, task };
    const seen: [values: string, hash: string][] = [];
    // A line of shell can count on several totals of one budget. Its balances are in the order of its charges.
    const digests = new Map<string, (string | undefined)[]>();
    function keyed(charge: Charge): Charge {
      const met = [...new Set([...(digests.get(charge.budget) ?? []), charge.hash])];
      digests.set(charge.budget, met);
      const balances = reading.balances?.filter(({ budget }) => budget === charge.budget);
      const hash = charge.hash && balances?.[met.indexOf(charge.hash)]?.hash;
      if (hash) seen.push([`${charge.budget} ${hash.split(".")[0]} ${charge.hash}`, hash]);
      return hash ? { ...charge, hash } : charge;
    }
    const stage = { policy, state, batch, keyed, gate: entry.gate?.answer, readAtMs: Date.parse(reading.at) };
    const { result, blind } = onRecordedCall(theCase, (caller, request) => rehearse(stage, caller, request));
    // A replica that knew of fewer marks than the task had may have asked to set one that was set already.
    const rebuilt = result.reading ?? batch.read({ task: entry.task }, stage.readAtMs, reading.at);
    const difference = differenceOf(recorded, result.judged) ?? differenceOfReadings(reading, rebuilt);
    const outcome = compare(theCase, blind, difference, result.judged.demand);
    if (outcome.state === "mismatched") return outcome;

    const wrong =
      outcome.state === "not_replayable"
        ? checkAsRecorded(theCase, moment, outcome)
        : result.spend && claimSpend(moment, reading, (spend) => !differ(spend, result.spend));
    if (wrong !== undefined) return wrong;
    for (const [values, hash] of outcome.state === "matched" ? seen : []) {
      if ((keyedHashes.get(values) ?? hash) !== hash)
        return mismatched("it counts on another total than an earlier call with the same by");
      keyedHashes.set(values, hash);
    }
    return outcome;
  };
}
