// Tells each replica which of its records are committed, and learns from its question how many there must be.
import { covers } from "@gatehouse/ledger/numbering";
import { type Confirmation, ConfirmRequest } from "@gatehouse/protocol/confirmations";
import { CONFIRM_SUBJECT, serviceInbox } from "@gatehouse/protocol/subjects";
import { isForbidden, OUTDATED_CREDENTIALS } from "@gatehouse/service/nats";
import type { Msg, NatsConnection } from "@nats-io/transport-node";
import { openGaps, type RunEnd, readLostEnds, saveLostEnds } from "../ledger/gaps.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Intake } from "./intake.ts";

/** The sender chooses the reply subject, and the auditor's rights would let a reply purge the stream. */
const REPLICA_INBOX = `${serviceInbox("decision")}.`;

type Claim = RunEnd & { readonly heardAtMs: number };
type Parts = { nats: NatsConnection; ledger: Ledger; intake: Intake; isWriting(): boolean };

export function serveConfirmations({ nats, ledger, intake, isWriting }: Parts) {
  /** Each run's oldest and newest claim that is still to be checked. A standby listens too, in case it takes over. */
  const claims = new Map<string, Claim[]>();
  let forbidden = false;

  async function answer(message: Msg): Promise<void> {
    if (!message.reply?.startsWith(REPLICA_INBOX)) return;
    const { run, last } = ConfirmRequest.parse(message.json());
    claims.set(run, [...(claims.get(run)?.slice(0, 1) ?? []), { run, last, heardAtMs: performance.now() }]);
    if (!isWriting()) return;
    // Read before the ledger, so that the ledger is at least as new.
    const caughtUpAtMs = intake.caughtUpAtMs();
    const { state, problem } = await ledger.current();
    if (state === undefined || problem !== undefined) return;
    const behind_ms = caughtUpAtMs === undefined ? null : performance.now() - caughtUpAtMs;
    message.respond(JSON.stringify({ held: state.numbering.get(run) ?? [], behind_ms } satisfies Confirmation));
  }

  nats.subscribe(CONFIRM_SUBJECT, {
    callback(error, message) {
      if (error) forbidden = isForbidden(error);
      // A replica that gets no answer asks again. The loops that write the ledger log why it cannot be read.
      else answer(message).catch(() => {});
    },
  });

  /** Saves the ends that the stream should have brought by now and has not, and drops those that have come since. */
  async function noteLostEnds(): Promise<void> {
    const caughtUpAtMs = intake.caughtUpAtMs();
    if (!isWriting() || caughtUpAtMs === undefined) return;
    const due = new Set([...claims.values()].flat().filter(({ heardAtMs }) => heardAtMs < caughtUpAtMs));
    const saved = await readLostEnds(ledger.custody.folder);
    if (due.size + saved.length === 0) return;
    const { state } = await ledger.current();
    if (state === undefined) return;

    const lasts = new Map<string, number>();
    for (const { run, last } of [...saved, ...due]) lasts.set(run, Math.max(last, lasts.get(run) ?? 0));
    const lost = Array.from(lasts, ([run, last]) => ({ run, last }))
      .filter(({ run, last }) => !covers(state.numbering.get(run), last))
      .filter((end) => openGaps(state, [end]).some(({ run, numbers }) => run === end.run && numbers[1] === end.last));
    if (JSON.stringify(lost) !== JSON.stringify(saved)) await saveLostEnds(ledger.custody.folder, lost);

    for (const [run, heard] of claims) {
      const unchecked = heard.filter((claim) => !due.has(claim));
      if (unchecked.length > 0) claims.set(run, unchecked);
      else claims.delete(run);
    }
  }

  async function requireRights(): Promise<void> {
    await nats.rtt();
    if (forbidden) throw new Error(OUTDATED_CREDENTIALS);
  }

  return { noteLostEnds, requireRights };
}
