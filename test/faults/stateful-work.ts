// The part of the fleet's work that uses tasks, marks, a budget and standing approvals.
import { setTimeout as sleep } from "node:timers/promises";

export const POT_MAX = 10;
export const STANDING_CALLS = 5;
const TASK_LIFE_MS = 1200;

export const STATEFUL_POLICY = [
  { kind: "tool", name: "spend:pot", definition: [{ tier: 1, reversible: true }] },
  { kind: "tool", name: "fetch:page", definition: [{ tier: 0, reversible: true, marks: ["untrusted"] }] },
  { kind: "tool", name: "send:mail", definition: [{ tier: 2, reversible: true }] },
  { kind: "tool", name: "refund:order", definition: [{ tier: 3, reversible: false, standing_ms: 86_400_000 }] },
  {
    kind: "budget",
    name: "pot",
    definition: { action: "spend:pot", sum: "args.amount", by: ["args.pot"], max: POT_MAX, per_ms: 86_400_000 },
  },
  {
    kind: "role",
    name: "stateful",
    definition: {
      allow: ["spend:pot", "fetch:page", "send:mail", "refund:order"],
      deny: [{ action: "send:mail", after: ["untrusted"] }],
    },
  },
];

/** `ask` notes each call and its reply, and `send` each command. */
export function statefulWork({ agents, ask, send, random, isRunning }) {
  /** By child task: the top task of its tree, and when the end of that returned. */
  const tasks = new Map<string, { top: string; endedAt: number }>();
  const askAll = (call) => Promise.all(agents.map((agent) => ask(agent, call)));
  let pot = 0;

  return {
    tasks,

    /** All agents race for the same total until it is full. */
    async spend(): Promise<void> {
      const replies = await askAll({ action: "spend:pot", args: { pot, amount: random.between(1, 3) } });
      if (replies.some(({ code }) => code === "over_budget")) pot++;
    },

    /** Each step goes to every door at the moment that the step before has returned. */
    async workOnATask(): Promise<void> {
      const { task: top } = await random.pick(agents).ask({ only: ["read:*", "fetch:page", "send:mail"] }, "task");
      const { task } = top ? await random.pick(agents).ask({ parent: top, only: ["*"] }, "task") : {};
      if (task === undefined) return;
      const known = { top, endedAt: Infinity };
      tasks.set(task, known).set(top, known);
      await askAll({ action: "spend:pot", args: { pot: "in a task", amount: 0 }, task });
      for (const action of ["read:docs", "send:mail"]) await askAll({ action, task });
      await ask(random.pick(agents), { action: "fetch:page", task: top });
      await askAll({ action: "send:mail", task });
      await sleep(random.between(0, TASK_LIFE_MS));
      while (isRunning() && !(await random.pick(agents).ask({ task: top }, "end")).ended) await sleep(200);
      if (isRunning()) known.endedAt = performance.now();
      await askAll({ action: "read:docs", task });
    },

    async useAStandingApproval(rounds = random.between(1, 3)): Promise<void> {
      const { id } = await send("standing/add", {
        agent: "worker",
        rule: "refund:order",
        for_ms: 3_600_000,
        max_calls: STANDING_CALLS,
      });
      for (let round = rounds; round > 0; round--) await askAll({ action: "refund:order" });
      if (id !== undefined) await send("standing/revoke", { id });
      await askAll({ action: "refund:order" });
    },
  };
}
