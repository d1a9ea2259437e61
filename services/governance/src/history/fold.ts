import { parseEvent } from "@gatehouse/protocol/event-format";
import type { Head, RecordedEvent } from "@gatehouse/protocol/events";
import { messageOf, Refusal } from "@gatehouse/service/failure";
import { evolve, initialState, type State } from "../state.ts";
import { PAGE_EVENTS, type Queries, readFrom } from "./event-table.ts";
import type { StoredEvent, Tip } from "./stamp.ts";

/** Postgres lacks events that were once stored, as after a restore from an old backup. */
export class HistoryLost extends Refusal {
  constructor(position: number) {
    super(
      "unavailable",
      `The database does not hold event ${position} as it was published, so it may be an old backup. Governance takes no command until it is started with GATEHOUSE_RECOVER=from-stream: see "Backup and restore" in docs/operations.md.`,
    );
  }
}

/** All that follows from the events up to `tip`. A snapshot stores exactly this. */
export type Fold = {
  readonly state: State;
  tip: Tip;
  head: Head;
  /** The length of the events' texts, which tells the work of folding them better than their number does. */
  characters: number;
};

export const emptyFold = (): Fold => ({
  state: initialState(),
  tip: { position: 0, digest: "" },
  head: { policy_version: 0, position: 0, digest: "" },
  characters: 0,
});

export function advance(fold: Fold, { event, text, digest }: StoredEvent): void {
  const { type, position, policy } = event;
  evolve(fold.state, event);
  fold.tip = { position, digest };
  fold.characters += text.length;
  if (policy !== undefined && policy.part === policy.parts) {
    fold.head = { ...fold.head, policy_version: policy.version, ...fold.tip };
  }
  if (type === "TaskEnded") fold.head = { ...fold.head, task_ended: position };
}

/** Every command fails from here on, so each person who gives one is told why. */
function parseOrRefuse(text: string): RecordedEvent {
  try {
    return parseEvent(text);
  } catch (error) {
    throw new Refusal("unavailable", `Governance has stopped, because ${messageOf(error)}.`);
  }
}

/** Folds the next page of stored events, and tells whether more may follow. */
export async function foldPage(fold: Fold, from: Queries, onEvent?: (event: RecordedEvent) => void): Promise<boolean> {
  const known = fold.tip;
  const rows = await readFrom(from, known.position);
  if (known.position > 0 && rows[0]?.digest !== known.digest) throw new HistoryLost(known.position);
  for (const { position, digest, body: text } of rows) {
    if (position <= fold.tip.position) continue;
    const event = parseOrRefuse(text);
    advance(fold, { event, text, digest });
    onEvent?.(event);
  }
  return rows.length === PAGE_EVENTS;
}
