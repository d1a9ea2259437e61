// The policy and the shared state as they stood at any place in governance's history, folded again from the events.
import { type Batch, openBatch } from "@gatehouse/policy/shared-state/batch";
import { evolveShared, noSharedState, type SharedState } from "@gatehouse/policy/shared-state/state";
import { createPolicy, evolve, type Policy } from "@gatehouse/policy/state";
import type { RecordedEvent, RecordedPolicyEvent } from "@gatehouse/protocol/events";
import { GATE_TYPES } from "@gatehouse/protocol/events/gates";
import type { Person } from "@gatehouse/protocol/people";
import type { Reading, Spend } from "@gatehouse/protocol/state";
import type { Recorded } from "./decision.ts";

/** Decisions come only roughly in the order of their readings, so this many are sorted before the older half is judged. */
const HELD_CHARS = 32 * 2 ** 20;

export type Moment = {
  readonly policy: Policy;
  readonly state: SharedState;
  /** It holds the spends that came before the reading in its batch. */
  readonly batch: Batch;
  /** When the next event that bears on the state was stored, if there is one. */
  readonly nextAtMs: number;
  /** Whether the ledger has any event after the reading's position. */
  readonly isFollowed: boolean;
  /** Uses up the spend that follows the reading, if there is one that `isDue` and no other decision has used. */
  takeSpend(isDue: (spend: Spend & { readonly at: string }) => boolean): boolean;
};

/** The events hold no such place. With `not_yet`, later ones still could. */
export type NoMoment = "never" | "not_yet";

/** `taken` has a byte for each of the event's spends. */
type Kept = {
  readonly position: number;
  readonly atMs: number;
  readonly text: Buffer;
  readonly taken: Uint8Array | undefined;
};

const placeOf = ({ entry }: Recorded): Reading => entry.state as Reading;
const byPlace = (a: Recorded, b: Recorded): number =>
  placeOf(a).position - placeOf(b).position || (placeOf(a).after_spends ?? 0) - (placeOf(b).after_spends ?? 0);

/** Gives each decision to `judge` with the moment of its reading. */
export function timeline(judge: (recorded: Recorded, moment: Moment | NoMoment) => void) {
  const events: Kept[] = [];
  let lastPosition = 0;
  const begin = () => ({ policy: createPolicy(), state: noSharedState(), people: new Map<string, Person>(), next: 0 });
  let fold = begin();
  let within: { batch: Batch; at: string; spends: readonly Spend[] } | undefined;
  const held: Recorded[] = [];
  let [heldChars, releaseAt] = [0, HELD_CHARS];

  const parse = ({ text }: Kept): RecordedEvent => JSON.parse(String(text));

  function reach(position: number): void {
    if (position < fold.state.position) fold = begin();
    for (let kept = events[fold.next]; kept !== undefined && kept.position <= position; kept = events[++fold.next]) {
      const event = parse(kept);
      evolveShared(fold.state, event);
      if (event.policy !== undefined) evolve(fold.policy, event as RecordedPolicyEvent);
      else if (event.type === "PersonAdded" || event.type === "PersonChanged")
        fold.people.set(event.data.name, event.data);
      else if (event.type === "PersonRemoved") fold.people.delete(event.data.name);
    }
    fold.state.position = position;
  }

  function momentOf({ position, after_spends = 0 }: Reading): Moment | NoMoment {
    if (position < 0 || after_spends < 0) return "never";
    const isFollowed = position < lastPosition;
    if (!isFollowed && (position > lastPosition || after_spends > 0)) return "not_yet";
    if (within === undefined || position !== fold.state.position || within.batch.spends.length > after_spends) {
      reach(position);
      const kept = events[fold.next];
      const next = kept?.position === position + 1 && kept.taken !== undefined ? parse(kept) : undefined;
      within = {
        batch: openBatch(fold.state, fold.people),
        at: next?.at ?? "",
        spends: next?.type === "CallsCounted" ? next.data.spends : [],
      };
    }
    const { batch, at, spends } = within;
    if (after_spends > spends.length) return "never";
    for (const spend of spends.slice(batch.spends.length, after_spends)) batch.add(spend);
    const { taken, atMs: nextAtMs = Infinity } = events[fold.next] ?? {};
    const takeSpend: Moment["takeSpend"] = (isDue) => {
      const spend = spends[after_spends];
      if (spend === undefined || taken?.[after_spends] !== 0 || !isDue({ ...spend, at })) return false;
      taken[after_spends] = 1;
      return true;
    };
    return { policy: fold.policy, state: fold.state, batch, nextAtMs, isFollowed, takeSpend };
  }

  function release(count: number): void {
    for (const recorded of held.splice(0, count)) {
      heldChars -= recorded.chars;
      judge(recorded, momentOf(placeOf(recorded)));
    }
  }

  return {
    event(event: RecordedEvent, text: string, atMs: number): void {
      lastPosition = Math.max(lastPosition, event.position);
      if (GATE_TYPES.has(event.type)) return;
      const taken = event.type === "CallsCounted" ? new Uint8Array(event.data.spends.length) : undefined;
      events.push({ position: event.position, atMs, text: Buffer.from(text), taken });
    },

    take(recorded: Recorded): void {
      held.push(recorded);
      heldChars += recorded.chars;
      if (heldChars < releaseAt) return;
      held.sort(byPlace);
      release(Math.min(held.length >> 1, held.findLastIndex((each) => placeOf(each).position < lastPosition) + 1));
      releaseAt = Math.max(HELD_CHARS, 2 * heldChars);
    },

    finish(): void {
      held.sort(byPlace);
      release(held.length);
    },
  };
}
