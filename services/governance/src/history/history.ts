import { EventEmitter } from "node:events";
import type { Head, RecordedEvent } from "@gatehouse/protocol/events";
import { Refusal } from "@gatehouse/service/failure";
import { coalesce } from "@gatehouse/service/loops";
import pLimit from "p-limit";
import type { Accepted, Outcome } from "../outcome.ts";
import type { State } from "../state.ts";
import { insertAfter, insertEvents, lockEvents, type Queries, type Sql } from "./event-table.ts";
import { advance, emptyFold, type Fold, foldPage } from "./fold.ts";
import { hasPayloads } from "./payload-tables.ts";
import { skipTo } from "./skip-to.ts";
import { type Author, type StoredEvent, stamp } from "./stamp.ts";

export { HistoryLost } from "./fold.ts";

/** Pure. It may be called more than once for one command. */
export type Decider<Extra> = (state: State, nowMs: number) => Outcome<Extra>;

export type History = ReturnType<typeof openHistory>;

/** The event store and its fold. `loadSnapshot` may give a fold to start from. */
export function openHistory(sql: Sql, loadSnapshot?: () => Promise<Fold | undefined>) {
  const fold = emptyFold();
  const { state } = fold;
  /** `skipped` comes in place of the events that a snapshot holds. */
  const folded = new EventEmitter<{ event: [RecordedEvent]; skipped: [Head] }>().setMaxListeners(0);
  const announce = (event: RecordedEvent) => folded.emit("event", event);
  const inTurn = pLimit(1);

  const skipToSnapshot = coalesce(async () => {
    const snapshot = fold.tip.position === 0 ? await loadSnapshot?.() : undefined;
    if (snapshot === undefined || fold.tip.position > 0) return;
    skipTo(fold, snapshot);
    folded.emit("skipped", fold.head);
  });

  async function readNew(from: Queries): Promise<void> {
    if (fold.tip.position === 0) await skipToSnapshot();
    while (await foldPage(fold, from, announce));
  }

  /** Folds every event that any instance committed before this call. */
  const catchUp = coalesce(() => readNew(sql));

  function run<Extra>(decide: Decider<Extra>) {
    const nowMs = Date.now();
    const outcome = decide(state, nowMs);
    if ("refused" in outcome) throw new Refusal(outcome.refused, outcome.message);
    return { outcome, nowMs, expected: fold.tip };
  }

  /** Runs `work` in a transaction during which the state is current and no instance can append. */
  const whileLocked = <Result>(work: (transaction: Queries) => Promise<Result>) =>
    sql.begin(async (transaction) => {
      await lockEvents(transaction);
      await readNew(transaction);
      return work(transaction);
    });

  /**
   * Decides on the current state and commits the events. A refusal is thrown. With `optimistic` it decides before it
   * has read what other instances committed, and again if they did. That is for deciders that never refuse.
   */
  async function append<Extra>(author: Author, decide: Decider<Extra>, optimistic = false): Promise<Accepted & Extra> {
    if (!optimistic) await catchUp();
    let decided = run(decide);
    function decideIfMoved(): void {
      if (fold.tip !== decided.expected) decided = run(decide);
    }
    const stampEvents = () =>
      stamp(decided.outcome.events, {
        ...author,
        tip: fold.tip,
        policyVersion: fold.head.policy_version,
        at: new Date(decided.nowMs).toISOString(),
      });

    async function commitAtOnce(): Promise<StoredEvent[] | undefined> {
      decideIfMoved();
      if (decided.outcome.events.length === 0 || hasPayloads(decided.outcome)) return undefined;
      const stamped = stampEvents();
      return (await insertAfter(sql, fold.tip, stamped)) ? stamped : undefined;
    }
    const commitLocked = () =>
      whileLocked(async (transaction) => {
        decideIfMoved();
        const stamped = stampEvents();
        await insertEvents(transaction, stamped, decided.outcome);
        return stamped;
      });

    if (optimistic && decided.outcome.events.length === 0) await catchUp().then(decideIfMoved);
    if (decided.outcome.events.length === 0) return decided.outcome;
    return inTurn(async () => {
      const stored = (optimistic && (await commitAtOnce())) || (await commitLocked());
      for (const one of stored) {
        if (one.event.position <= fold.tip.position) continue;
        advance(fold, one);
        announce(one.event);
      }
      return decided.outcome;
    });
  }

  return {
    sql,
    state,
    folded,
    catchUp,
    append,
    whileLocked,
    tip: () => fold.tip,
    head: () => fold.head,
    characters: () => fold.characters,
  };
}
