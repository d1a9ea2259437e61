import { DEFAULT_WAIT_MS, MAX_WAIT_MS } from "@gatehouse/protocol/limits";
import type { GrantableReply, ReportReply, WaitReply } from "@gatehouse/protocol/wire";
import { authorize } from "./authorize.ts";
import { openConnection } from "./connection.ts";
import { runWithPass } from "./run-with-pass.ts";
import { snapshot } from "./snapshot.ts";
import type { ConnectOptions, Decision, Gate } from "./types.ts";

export { GateError, type GateErrorCode } from "./gate-error.ts";
export type {
  AdapterOptions,
  Args,
  ConnectOptions,
  DecideOptions,
  Decision,
  Gate,
  GateState,
  GuardOptions,
  Outcome,
  Pass,
} from "./types.ts";

const ANSWER_MS = 10_000;
/** How long after its own timeout a wait's answer may still arrive. */
const WAIT_GRACE_MS = 2000;
const ACTIONS_PER_REQUEST = 1024;

/** Connects as one agent, and reconnects for as long as the connection is not closed. */
export async function connect(options: ConnectOptions = {}): Promise<Gate> {
  const { request, close } = await openConnection(options);
  const reports = new Set<Promise<unknown>>();

  const gate: Gate = {
    // Not async, which would wrap each verdict in a second promise.
    decide(action, args, options) {
      try {
        const { context, timeoutMs = ANSWER_MS, signal } = options ?? {};
        const body = {
          action,
          args: args === undefined ? undefined : snapshot(args, "args"),
          context: context === undefined ? undefined : snapshot(context, "context"),
        };
        return request<Decision>("decide", body, timeoutMs, signal);
      } catch (error) {
        return Promise.reject(error);
      }
    },

    async wait(human_gate_id, { timeoutMs = DEFAULT_WAIT_MS, signal } = {}) {
      const timeout_ms = Math.ceil(Math.max(0, Math.min(timeoutMs, MAX_WAIT_MS)));
      const reply = await request<WaitReply>("wait", { human_gate_id, timeout_ms }, timeout_ms + WAIT_GRACE_MS, signal);
      return reply.state;
    },

    async report(audit_ref, outcome) {
      const reply = request<ReportReply>("report", { audit_ref, outcome }, ANSWER_MS);
      reports.add(reply);
      return (await reply.finally(() => reports.delete(reply))).audit_ref;
    },

    async grantable(all) {
      const found = [];
      for (let start = 0; start < all.length; start += ACTIONS_PER_REQUEST) {
        const actions = all.slice(start, start + ACTIONS_PER_REQUEST);
        found.push(...(await request<GrantableReply>("grantable", { actions }, ANSWER_MS)).actions);
      }
      return found;
    },

    guard(action, tool, guardOptions = {}) {
      return async (given) =>
        runWithPass(await authorize(gate, action, given, guardOptions), (args) => tool(args as typeof given));
    },

    authorize: (action, args, guardOptions = {}) => authorize(gate, action, args, guardOptions),

    async close() {
      await Promise.allSettled(reports);
      await close();
    },
  };
  return gate;
}
