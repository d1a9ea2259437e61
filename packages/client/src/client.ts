import { DEFAULT_WAIT_MS } from "@gatehouse/protocol/limits";
import type { GrantableReply, ReportReply, TaskReply, WaitReply } from "@gatehouse/protocol/wire";
import { authorize } from "./authorize.ts";
import type { Connection } from "./connection.ts";
import { runWithPass } from "./run-with-pass.ts";
import { snapshot } from "./snapshot.ts";
import type { Client, Decision } from "./types.ts";

const ANSWER_MS = 10_000;
/** How long after its own timeout a wait's answer may still arrive. */
const WAIT_GRACE_MS = 2000;
const ACTIONS_PER_REQUEST = 1024;

/** The verbs, asked in one task or in none. `reports` holds the outcome reports that have no answer yet. */
export function createClient(connection: Connection, reports: Set<Promise<unknown>>, task?: string): Client {
  const { request } = connection;
  const client: Client = {
    // Not async: the second promise would add 2 µs to the 27 µs of CPU that a decision takes in all processes together.
    decide(action, args, options) {
      try {
        const { context, terminal, timeoutMs = ANSWER_MS, signal } = options ?? {};
        const body = {
          action,
          args: args === undefined ? undefined : snapshot(args, "args"),
          context: context === undefined ? undefined : snapshot(context, "context"),
          task,
          terminal: terminal || undefined,
        };
        return request<Decision>("decide", body, timeoutMs, signal);
      } catch (error) {
        return Promise.reject(error);
      }
    },

    async wait(human_gate_id, { timeoutMs = DEFAULT_WAIT_MS, signal } = {}) {
      const timeout_ms = Math.ceil(Math.max(0, Math.min(timeoutMs, connection.longestWaitMs)));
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
        found.push(...(await request<GrantableReply>("grantable", { actions, task }, ANSWER_MS)).actions);
      }
      return found;
    },

    guard(action, tool, options = {}) {
      return async (given) =>
        runWithPass(await authorize(client, action, given, options), (args) => tool(args as typeof given));
    },

    authorize: (action, args, options = {}) => authorize(client, action, args, options),

    async task({ ttlMs, ...rest } = {}) {
      // An unknown option is sent along and refused, since a misspelt `only` would open a task that narrows nothing.
      const body = snapshot({ ...rest, ttl_ms: ttlMs, parent: task }, "task");
      const { task: id, token, expires_at } = await request<TaskReply>("task", body, ANSWER_MS);
      return {
        ...createClient(connection, reports, id),
        id,
        token,
        expiresAt: new Date(expires_at),
        end: async () => void (await request("end", { task: id }, ANSWER_MS)),
      };
    },
  };
  return client;
}
