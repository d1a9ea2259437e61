import { DEFAULT_WAIT_MS } from "@gatehouse/protocol/limits";
import { aborted, GateError } from "./gate-error.ts";
import { denied, isPassing, unanswered, unapproved } from "./refusals.ts";
import { snapshot } from "./snapshot.ts";
import { sleep } from "./timers.ts";
import type { Args, AuthorizeOptions, Client, Decision, GateState, Pass } from "./types.ts";

/** A replica that dies takes its waits with it, so none is left with one for long. */
const WAIT_SLICE_MS = 10_000;
const RETRY_MS = 500;
/** A reset or a higher `max` makes room and answers no human gate. Each asking is an entry in the ledger, so it is rare. */
const BUDGET_RECHECK_MS = 60_000;

/** Gives a pass for a copy of the arguments, or throws a `GateError` whose message is meant for a model. */
export async function authorize(
  client: Client,
  action: string,
  given: unknown,
  options: AuthorizeOptions,
): Promise<Pass> {
  try {
    const args = snapshot(given ?? {}, "args");
    const decision = await askUntilAllowed(client, action, args, options);
    // By then the tool has run, so a lost report must neither delay nor hide its result.
    return { args, decision, end: (outcome) => void client.report(decision.audit_ref, outcome).catch(() => {}) };
  } catch (error) {
    throw error instanceof GateError && !error.decision ? unanswered(action, error) : error;
  }
}

async function askUntilAllowed(client: Client, action: string, args: Args, options: AuthorizeOptions) {
  const { waitMs = DEFAULT_WAIT_MS, signal, onEscalate } = options;
  const deadline = performance.now() + waitMs;
  let lastGateId: string | undefined;
  for (;;) {
    const decision: Decision = await client.decide(action, args, options);
    if (decision.verdict === "ALLOW" || decision.enforced === false) return decision;
    if (decision.verdict !== "ESCALATE") throw denied(action, decision);
    const gateId = decision.human_gate_id;
    if (!gateId) throw unapproved(action, decision, "pending");
    // A call that is only past a budget needs no person once the budget has room.
    const roomAt = performance.now() + (decision.retry_after_ms ?? Infinity);

    // A human gate can read as approved and still not pass, as when the policy has come to ask for more people.
    if (gateId === lastGateId) await pause(deadline, signal);
    else await onEscalate?.(decision);
    lastGateId = gateId;

    const askAt = Math.min(roomAt, decision.code === "over_budget" ? performance.now() + BUDGET_RECHECK_MS : Infinity);
    const state = await waitUntil(client, gateId, Math.min(deadline, askAt), signal);
    if (state === "pending" && askAt < deadline) continue;
    // Asking again after these would only open another human gate. After a rejection it fetches the person's reason.
    if (state === "pending" || state === "expired" || state === "cancelled") {
      const leftMs = roomAt === Infinity ? undefined : Math.max(0, Math.ceil(roomAt - performance.now()));
      throw unapproved(action, decision, state, leftMs);
    }
  }
}

async function waitUntil(client: Client, id: string, deadline: number, signal?: AbortSignal): Promise<GateState> {
  while (performance.now() < deadline) {
    const askedAt = performance.now();
    try {
      const state = await client.wait(id, { timeoutMs: Math.min(deadline - askedAt, WAIT_SLICE_MS), signal });
      if (state !== "pending") return state;
    } catch (error) {
      // The human gate outlives a restart of any service, so the wait does too.
      if (!(error instanceof GateError && isPassing(error))) throw error;
    }
    // An agent with too many waits has them answered early, and asking again at once would spin.
    await sleep(Math.min(askedAt + RETRY_MS, deadline) - performance.now(), signal);
  }
  if (signal?.aborted) throw aborted(signal);
  return "pending";
}

/** An abort only cuts the pause short; the next request reports it. */
const pause = (deadline: number, signal?: AbortSignal): Promise<void> =>
  sleep(Math.min(RETRY_MS, deadline - performance.now()), signal);
