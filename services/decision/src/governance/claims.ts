// Sends governance what a verdict still needs.

import type { Found } from "@gatehouse/policy/decide";
import type { MaskedCall } from "@gatehouse/protocol/entries";
import type { GateAnswer } from "@gatehouse/protocol/gates";
import {
  type Claim,
  ClaimAnswer,
  GatesRevisionReply,
  type StandingList,
} from "@gatehouse/protocol/governance-requests";
import { withExactIntegers } from "@gatehouse/protocol/json-text";
import { CLAIMS_SUBJECT, GATES_REVISION_SUBJECT } from "@gatehouse/protocol/subjects";
import type { NatsConnection } from "@nats-io/transport-node";
import { LRUCache } from "lru-cache";
import { ask, askInBatches } from "./ask.ts";
import { waitingGates } from "./waiting-gates.ts";

/** A larger payload goes only when governance asks for it, and in a queue of its own, so that no other call waits behind it. */
const LARGE_PAYLOAD_CHARACTERS = 8 * 1024;
/** Governance commits one batch at a time. Large payloads may take a fifth of its time. */
const LARGE_REST_FACTOR = 4;

/** `call` is the call's keyed hash, and `exact` its real arguments where the masked ones differ. */
type Particulars = {
  readonly call: string | undefined;
  readonly masked: MaskedCall | undefined;
  readonly exact: string | undefined;
};

type Stale = Extract<ClaimAnswer, { state: "stale" }>;
type Answered = Found & { readonly state: "answered"; readonly marked?: string[] | undefined };

const textOf = (masked: MaskedCall = {}): string => withExactIntegers(JSON.stringify(masked));

function toFound(answer: Exclude<ClaimAnswer, { state: "stale" | "needs_payload" }>): Answered {
  const { reading, marked, ...rest } = answer;
  const gate: GateAnswer | undefined =
    rest.state === "no_gate"
      ? undefined
      : rest.state === "pending"
        ? { state: "pending", id: rest.id, url: rest.url }
        : rest;
  return { state: "answered", reading, marked, gate };
}

export function createClaims(nats: NatsConnection) {
  const askUsual = askInBatches(nats, CLAIMS_SUBJECT, ClaimAnswer);
  const askLarge = askInBatches(nats, CLAIMS_SUBJECT, ClaimAnswer, { restFactor: LARGE_REST_FACTOR });
  const waiting = waitingGates(
    async () => (await ask(nats, GATES_REVISION_SUBJECT, "{}", GatesRevisionReply))?.revision,
  );
  const standing = new LRUCache<string, StandingList>({
    maxSize: 500_000,
    sizeCalculation: ({ scopes }) => scopes.length + 1,
  });

  async function send(claim: Claim, { call, masked, exact }: Particulars): Promise<ClaimAnswer | undefined> {
    const sent_ms = Date.now();
    const likelyKept = claim.marks !== undefined || (claim.code !== undefined && !claim.standing?.about.length);
    let shown = likelyKept ? textOf(masked) : undefined;
    const isLarge = () => (shown?.length ?? 0) + (exact?.length ?? 0) > LARGE_PAYLOAD_CHARACTERS;
    // A gate's exact arguments go with each repeat, since governance may have lost the key to those that it holds.
    if (shown === undefined || (isLarge() && exact === undefined)) {
      const answer = await askUsual({ ...claim, call, sent_ms });
      if (answer?.state !== "needs_payload") return answer;
      shown ??= textOf(masked);
    }
    return (isLarge() ? askLarge : askUsual)({ ...claim, call, shown, exact, sent_ms });
  }

  return {
    /** The standing approvals that could be about the agent's calls, as governance last listed them. */
    standingOf: (agent: string | null): StandingList | undefined =>
      standing.size === 0 ? undefined : standing.get(agent ?? ""),

    /** Undefined when governance gave no answer. */
    async claim(claim: Claim, particulars: Particulars): Promise<Answered | Stale | undefined> {
      // Only a gate's own events can change the answer to a claim that reads no total, mark or standing approval.
      const repeatable =
        !claim.charges && !claim.standing && claim.marks_known === undefined && !claim.terminal && !claim.observed;
      const gated = { call: `${particulars.call} ${claim.task}`, policy_version: claim.policy_version };
      const sentAt = performance.now();
      let answer = repeatable ? waiting.find(gated, sentAt) : undefined;
      if (answer === undefined) {
        answer = await send(claim, particulars);
        if (repeatable) waiting.note(gated, answer, sentAt);
      }
      if (answer === undefined || answer.state === "needs_payload") return undefined;
      if (answer.state !== "stale") return toFound(answer);
      if (answer.standing !== undefined) standing.set(claim.agent, answer.standing);
      return answer;
    },
  };
}
