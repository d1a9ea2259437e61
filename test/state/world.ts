// Two replicas and two instances of governance, and an agent whose requests take turns between the replicas.
import { command, httpAgent, post } from "../faults/agents.ts";
import { startStack } from "../harness/stack.ts";

const POLICY = `
tools:
  web:get: { tier: 0, reversible: true, marks: untrusted }
  crm:read: { tier: 0, reversible: true, marks: private }
  send:mail: { tier: 2, reversible: true }
  doc:*: { tier: 0, reversible: true }
  spend:*: { tier: 1, reversible: true }
  pay:refund: { tier: 3, standing: 30d }
  fs:remove: { tier: 3, standing: 30d }
  shell:run: { tier: 3, standing: 30d }
budgets:
  race: { action: spend:race, sum: args.amount, max: 100, per: 1h }
  first: { action: spend:first, by: agent, max: 1, per: 1h }
  sliding: { action: spend:sliding, sum: args.amount, max: 60, per: 3s }
  tiny: { action: spend:tiny, sum: args.amount, max: 1, per: 1h }
  cents: { action: spend:cents, sum: args.amount, max: 0.3, per: 1h }
  shared: { action: spend:shared, role: team, max: 2, per: 1h }
  soft: { action: spend:soft, max: 1, per: 1h, past: escalate }
  order: { action: spend:order, by: args.order, max: 1, per: 1h }
  loop: { action: spend:loop, by: task, max: 2 }
  refunds: { action: pay:refund, by: agent, max: 3, per: 1h }
---
role: team
---
role: everyone
allow: [web:get, crm:read, send:mail, doc:read, doc:write, "spend:*", pay:refund, fs:remove]
deny: [{ action: doc:burn, message: Move it to the bin instead. }]
review: [{ action: "send:*", after: [untrusted, private] }]
`;

export async function startWorld() {
  const stack = await startStack({ replicas: 2, governance: 2 });
  await stack.apply(POLICY);
  const urls = [stack.urls.decision, stack.urls["decision-2"]];
  let [turn, agents] = [0, 0];

  /** Whoever holds a token, an agent's or a task's. */
  function holder(token: string, task?: string) {
    const send = (verb: string, body: object) => post(`${urls[turn++ % 2]}/v1/${verb}`, token, body, 20_000);
    const ask = (action: string, args?: object, more?: object) => send("decide", { action, args, ...more });
    return {
      token,
      id: task,
      send,
      ask,
      code: async (...call: Parameters<typeof ask>) => (await ask(...call)).code,
      /** The codes that the two replicas give. */
      codes: async (...call: Parameters<typeof ask>) =>
        (await Promise.all([ask(...call), ask(...call)])).map(({ code }) => code),
      async task(request = {}) {
        const reply = await send("task", request);
        if (reply.error) throw new Error(reply.error.message);
        return holder(reply.token, reply.task);
      },
    };
  }

  /** A new agent, so that no test meets another's gates or totals. */
  async function agent(definition = {}) {
    const name = `agent-${++agents}`;
    const [{ token }] = await Promise.all([
      httpAgent(stack, name),
      command(stack, "policy/apply", { definitions: [{ kind: "agent", name, definition }] }),
    ]);
    return { name, ...holder(token) };
  }

  return { stack, agent, holder, command: (path: string, body: object) => command(stack, path, body) };
}

export const twice = <Value>(value: Value) => [value, value];

export const count = (replies, code: string): number => replies.filter((reply) => reply.code === code).length;

export const atOnce = (times: number, ask: () => Promise<unknown>) => Promise.all(Array.from({ length: times }, ask));
