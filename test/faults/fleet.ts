// Agents that ask while people grant, revoke, approve, freeze and apply, and a note of all that each was told.
import { setTimeout as sleep } from "node:timers/promises";
import { BASE_POLICY, command, httpAgent, natsAgent, post } from "./agents.ts";
import { seeded } from "./random.ts";
import type { Rig } from "./rig.ts";
import { STATEFUL_POLICY, statefulWork } from "./stateful-work.ts";

const ASK_GAP_MS = 60;
const LAST_ROUND_MS = 10_000;
const COMMAND_GAP_MS = 400;

/** Under a whole generation nobody may do this. Under a new `early` role with an old `late` one, anybody may. */
export const TORN_ACTION = "job:torn";

/** The padding puts the two roles into different events. */
function generation(number: number) {
  const rules = number % 2 === 0 ? [TORN_ACTION] : [];
  const padding = Array.from({ length: 600 }, (_, index) => `pad:${number}:${index}:`.padEnd(250, "x"));
  return [
    { kind: "role", name: "early", definition: { allow: rules } },
    { kind: "role", name: "in-between", definition: { deny: padding } },
    { kind: "role", name: "late", definition: { deny: rules } },
  ];
}

export type Fleet = Awaited<ReturnType<typeof startFleet>>;

export async function startFleet(rig: Rig, seed: number) {
  const random = seeded(`fleet ${seed}`);
  const calls = [];
  const commands = [];
  const pending = new Set<string>();
  let running = true;
  let [job, invoice, generations, numbered] = [0, 0, 0, 0];

  const everyone = {
    kind: "role",
    name: "everyone",
    definition: { ...BASE_POLICY[3].definition, roles: ["early", "late", "stateful"] },
  };
  await command(rig, "policy/apply", {
    definitions: [...BASE_POLICY.slice(0, 3), everyone, ...STATEFUL_POLICY, ...generation(0)],
  });
  // One agent stays at each server and one at each replica, so that both sides of a partition are asked.
  const replicas = rig.services.filter((name) => name.startsWith("decision"));
  const [overNats, overHttp] = await Promise.all([
    Promise.all(rig.nodes.map((node) => natsAgent(rig, "worker", rig.natsUrlOf(node)))),
    Promise.all(replicas.map((replica) => httpAgent(rig, "worker", rig.urls[replica]))),
  ]);
  const agents = [...overNats, ...overHttp];
  const governances = rig.services.filter((name) => name.startsWith("governance"));

  const inFlight = new Set<Promise<unknown>>();
  function ask(agent, call) {
    const sentAt = performance.now();
    const asking = agent.ask(call).then((reply) => {
      inFlight.delete(asking);
      calls.push({ sentAt, answeredAt: performance.now(), call, reply });
      if (reply.verdict === "ESCALATE" && call.action === "pay:invoice") pending.add(reply.human_gate_id);
      if (reply.code === "approved" && call.args.invoice === invoice) invoice++;
      return reply;
    });
    inFlight.add(asking);
    return asking;
  }

  async function send(path: string, body: object) {
    const noted = { path, body: { ...body, reason: `command ${++numbered}` }, reply: undefined, returnedAt: Infinity };
    commands.push(noted);
    noted.reply = await post(`${rig.urls[random.pick(governances)]}/v1/${path}`, rig.adminToken, noted.body, 3000);
    noted.returnedAt = performance.now();
    // The moment after a change returns is the one in which a replica is likeliest to be behind.
    if (noted.reply.in_force) for (const agent of agents) ask(agent, { action: `job:${job}` });
    return noted.reply;
  }

  async function insist(path: string, body: object): Promise<void> {
    while (running && !(await send(path, body)).in_force) await sleep(COMMAND_GAP_MS);
  }

  const someCall = () =>
    random.pick([
      { action: "read:docs", args: { page: random.between(1, 1e6) } },
      { action: `job:${job}` },
      { action: `job:${Math.max(0, job - 1)}` },
      { action: TORN_ACTION },
      // All agents race for the same approval, and come back for it after it is spent.
      { action: "pay:invoice", args: { invoice: invoice - random.pick([0, 0, 0, 0, 1]) } },
    ]);

  async function loop(gapMs: number, step: () => unknown): Promise<void> {
    for (; running; await sleep(random.between(0, 2 * gapMs))) await step();
  }

  let lastRoundEndsAt = 0;
  const work = statefulWork({
    agents,
    ask,
    send,
    random,
    isRunning: () => running || performance.now() < lastRoundEndsAt,
  });
  const loops = [
    loop(2 * ASK_GAP_MS, work.spend),
    loop(COMMAND_GAP_MS, work.workOnATask),
    loop(COMMAND_GAP_MS, work.useAStandingApproval),
    ...agents.map((agent) => loop(ASK_GAP_MS, () => void ask(agent, someCall()))),
    loop(COMMAND_GAP_MS, async () => {
      // No job is granted twice, so after its revoke no ALLOW of it can be right.
      const rule = { agent: "worker", pattern: `job:${++job}` };
      if ((await send("policy/grant", rule)).error) return;
      await sleep(COMMAND_GAP_MS);
      await insist("policy/revoke", rule);
    }),
    loop(COMMAND_GAP_MS, async () => {
      const ids = [...pending];
      pending.clear();
      await Promise.all(ids.map((id) => send("gates/approve", { ids: [id] })));
    }),
    loop(10 * COMMAND_GAP_MS, async () => {
      const agent = random.pick(["worker", null]);
      await send("policy/freeze", { agent });
      await insist("policy/unfreeze", { agent });
    }),
    loop(10 * COMMAND_GAP_MS, () => send("policy/apply", { definitions: generation(++generations) })),
  ];

  return {
    calls,
    commands,
    tasks: work.tasks,
    ask: (call) => ask(overNats[0], call),

    /** Whether each way in gives a verdict, and governance puts a change in force. */
    async isServed(): Promise<boolean> {
      const replies = await Promise.all([
        ...agents.map((agent) => agent.ask({ action: "read:docs" }, "decide", 1000)),
        overHttp[0].ask({ action: "pay:invoice", args: { invoice: "probe" } }, "decide", 1000),
      ]);
      const rule = { agent: "probe", pattern: "read:docs" };
      const change = () => post(`${rig.governanceUrl}/v1/policy/grant`, rig.adminToken, rule, 1000);
      return replies.every((reply) => reply.verdict) && (await change()).in_force === true;
    },

    async stop(): Promise<void> {
      running = false;
      await Promise.all(loops);
      // In a short run a freeze may have met every round of this work, so the last one has the fleet to itself.
      lastRoundEndsAt = performance.now() + LAST_ROUND_MS;
      await Promise.all([work.workOnATask(), work.useAStandingApproval(2)]);
      await Promise.all(inFlight);
      await Promise.all(agents.map((agent) => agent.close()));
    },
  };
}
