import type { ClaimAnswer } from "@gatehouse/protocol/governance-requests";
import { LEASE_MS } from "@gatehouse/protocol/limits";
import { LRUCache } from "lru-cache";

const MAX_GATES = 50_000;

type Answer = ClaimAnswer;
/** `call` names the call and its task. */
type GatedCall = { readonly call: string; readonly policy_version: number };
type Waiting = { readonly answer: Answer; readonly policyVersion: number; readonly endsAt: number };

/**
 * The gates that nobody has answered yet, so that an agent who asks again costs governance nothing. They are trusted
 * as the policy is: for one lease from the sending of a read that found the gates' revision unchanged. Governance waits
 * two leases before it tells anyone of a change. Only "pending" is ever said from here. Times are `performance.now()`.
 */
export function waitingGates(readRevision: () => Promise<number | undefined>) {
  const byCall = new LRUCache<string, Waiting>({ maxSize: MAX_GATES, sizeCalculation: () => 1 });
  let revision: number | undefined;
  let readSentAt = -Infinity;
  let reading = false;

  /** Tells whether the read is the latest. */
  function confirm(found: number | undefined, sentAt: number): boolean {
    if (sentAt < readSentAt) return false;
    if (found !== revision) byCall.clear();
    revision = found;
    readSentAt = sentAt;
    return true;
  }

  async function renew(sentAt: number): Promise<void> {
    reading = true;
    confirm(await readRevision(), sentAt);
    reading = false;
  }

  return {
    find({ call, policy_version }: GatedCall, now: number): Answer | undefined {
      const gate = byCall.get(call);
      if (gate?.policyVersion !== policy_version || now >= gate.endsAt || now - readSentAt >= LEASE_MS)
        return undefined;
      if (!reading && now - readSentAt > LEASE_MS / 2) void renew(now);
      return gate.answer;
    },

    /** Takes governance's answer to a call that was sent no earlier than `sentAt`. */
    note({ call, policy_version }: GatedCall, answer: Answer | undefined, sentAt: number): void {
      byCall.delete(call);
      const stands = answer?.state === "pending" ? answer.stands : undefined;
      if (answer === undefined || stands === undefined || !confirm(stands.revision, sentAt)) return;
      byCall.set(call, { answer, policyVersion: policy_version, endsAt: sentAt + stands.for_ms });
    },
  };
}
