import type { ClaimAnswer, SentClaim } from "@gatehouse/protocol/governance-requests";
import { SYSTEM_ACTOR } from "@gatehouse/protocol/people";
import { resealRepeatedCalls, sealingKey } from "../gates/exact-arguments.ts";
import { gateUrl } from "../gates/for-replicas.ts";
import { seal } from "../gates/seal.ts";
import type { Governance } from "../governance.ts";
import { readRejections } from "../history/payload-tables.ts";
import { newId } from "../ids.ts";
import { type AnswerClaims, answerClaims } from "./answer-claims.ts";

export async function serveClaims(governance: Governance, claims: readonly SentClaim[]): Promise<ClaimAnswer[]> {
  const command: AnswerClaims = {
    claims,
    keyed: governance.keyed,
    newId: () => newId("HG"),
    seal: (gate, exact) => seal(sealingKey(governance), gate, exact),
  };
  const { events, answers } = await governance.commit(
    { actor: SYSTEM_ACTOR },
    (state, nowMs) => answerClaims(state, command, nowMs),
    { optimistic: true },
  );
  // The stream must hold the spending before the ALLOW leaves, or a restored backup could revive the approval.
  if (events.some((event) => event.type === "GateUsed")) await governance.outbox.publish();
  const opened = new Set(events.flatMap(({ type, data }) => (type === "GateOpened" ? data.call : [])));
  const repeated = claims.filter(({ call = "" }) => !opened.has(call));
  const rejected = answers.flatMap((answer) => (answer.state === "rejected" ? answer.id : []));
  // Neither step may fail the batch, which may have spent an approval. The next repeat of the call tries again.
  const warn = (err: unknown) => governance.log.warn({ err }, "the payloads of gates could not be reached");
  const [rejections] = await Promise.all([
    readRejections(governance.history.sql, rejected).catch(warn),
    resealRepeatedCalls(governance, repeated).catch(warn),
  ]);
  return answers.map((answer) => {
    if (answer.state === "pending") return { ...answer, url: gateUrl(governance, answer.id) };
    return answer.state === "rejected" ? { ...answer, reason: answer.reason ?? rejections?.get(answer.id) } : answer;
  });
}
