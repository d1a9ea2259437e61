import { EventEmitter } from "node:events";
import { parseEvent } from "@gatehouse/protocol/event-format";
import type { Head, RecordedEvent } from "@gatehouse/protocol/events";
import { Refusal } from "@gatehouse/service/failure";
import { coalesce } from "@gatehouse/service/loops";
import pLimit from "p-limit";
import type { Accepted, Outcome } from "../outcome.ts";
import { evolve, initialState, type State } from "../state.ts";
import { insertAfter, insertEvents, lockEvents, PAGE_EVENTS, type Queries, readFrom, type Sql } from "./event-table.ts";
import { hasPayloads } from "./payload-tables.ts";
import { type Author, type StoredEvent, stamp, type Tip } from "./stamp.ts";

/** Postgres lacks events that were once stored, as after a restore from an old backup. */
export class HistoryLost extends Refusal {
  constructor(position: number) {
    super(
      "unavailable",
      `The database does not hold event ${position} as it was published, so it may be an old backup. Governance takes no command until it is started with GATEHOUSE_RECOVER=from-stream: see "Backup and restore" in docs/operations.md.`,
    );
  }
}

/** Pure. It may be called more than once for one command. */
export type Decider<Extra> = (state: State, nowMs: number) => Outcome<Extra>;

export type History = ReturnType<typeof openHistory>;

/** The event store and its fold. */
export function openHistory(sql: Sql) {
  const state = initialState();
  const folded = new EventEmitter<{ event: [RecordedEvent] }>().setMaxListeners(0);
  const inTurn = pLimit(1);
  let tip: Tip = { position: 0, digest: "" };
  let head: Head = { policy_version: 0, ...tip };

  function fold(event: RecordedEvent, digest: string): void {
    evolve(state, event);
    tip = { position: event.position, digest };
    const { policy } = event;
    if (policy !== undefined && policy.part === policy.parts)
      head = { ...head, policy_version: policy.version, ...tip };
    if (event.type === "TaskEnded") head = { ...head, task_ended: event.position };
    folded.emit("event", event);
  }

  async function readNew(from: Queries): Promise<void> {
    for (let more = true; more; ) {
      const known = tip;
      const rows = await readFrom(from, known.position);
      if (known.position > 0 && rows[0]?.digest !== known.digest) throw new HistoryLost(known.position);
      for (const row of rows) if (row.position > tip.position) fold(parseEvent(row.body), row.digest);
      more = rows.length === PAGE_EVENTS;
    }
  }

  /** Folds every event that any instance committed before this call. */
  const catchUp = coalesce(() => readNew(sql));

  function run<Extra>(decide: Decider<Extra>) {
    const nowMs = Date.now();
    const outcome = decide(state, nowMs);
    if ("refused" in outcome) throw new Refusal(outcome.refused, outcome.message);
    return { outcome, nowMs, expected: tip };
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
      if (tip !== decided.expected) decided = run(decide);
    }
    const stampEvents = () =>
      stamp(decided.outcome.events, {
        ...author,
        tip,
        policyVersion: head.policy_version,
        at: new Date(decided.nowMs).toISOString(),
      });

    async function commitAtOnce(): Promise<StoredEvent[] | undefined> {
      decideIfMoved();
      if (decided.outcome.events.length === 0 || hasPayloads(decided.outcome)) return undefined;
      const stamped = stampEvents();
      return (await insertAfter(sql, tip, stamped)) ? stamped : undefined;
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
      for (const { event, digest } of stored) if (event.position > tip.position) fold(event, digest);
      return decided.outcome;
    });
  }

  return { sql, state, folded, catchUp, append, whileLocked, tip: () => tip, head: () => head };
}
