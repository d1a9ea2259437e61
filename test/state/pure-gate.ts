// A replica and governance as their pure parts, joined without a network.
import { callerOf, decide, isNeed } from "@gatehouse/policy/decide";
import { answerClaims } from "../../services/governance/src/claims/answer-claims.ts";
import { withConsequences } from "../../services/governance/src/consequences.ts";
import { stamp } from "../../services/governance/src/history/stamp.ts";
import { evolve, initialState } from "../../services/governance/src/state.ts";
import { endTasks, openTasks } from "../../services/governance/src/tasks/deciders.ts";

export function pureGate(changes, agents: string[]) {
  const state = initialState();
  let [tip, ids] = [{ position: 0, digest: "" }, 0];
  /** What the replica remembers, which is out of date until governance says so. */
  const known = { tasks: new Map(), marks: new Map(), standing: new Map() };

  function commit({ events }, nowMs: number): void {
    const place = { tip, policyVersion: state.policy.version, at: new Date(nowMs).toISOString(), actor: "ana" };
    for (const { text, digest, event } of stamp(withConsequences(state, events), place)) {
      evolve(state, JSON.parse(text));
      tip = { position: event.position, digest };
    }
  }

  const keys = agents.map((agent) => ({ agent, key: agent }));
  const ana = { name: "ana", roles: ["approver"], groups: [] };
  commit(
    {
      events: [
        { type: "PolicyApplied", data: { changes } },
        { type: "KeysEnrolled", data: { keys } },
        { type: "PersonAdded", data: ana },
      ],
    },
    0,
  );

  function ask({ agent, action, args, task: id }, nowMs: number) {
    for (;;) {
      const task = id && (state.shared.tasks.open.has(id) ? known.tasks.get(id) : null);
      const atHand = { marks: known.marks.get(id), standing: known.standing.get(agent) };
      const decided = decide(state.policy, { ...callerOf(state.policy, agent), task }, { action, args, nowMs }, atHand);
      if (!isNeed(decided)) return decided;
      const call = decided.claim.demand && JSON.stringify([agent, action, args]);
      const command = {
        claims: [{ ...decided.claim, call, shown: "{}" }],
        keyed: (charge) => charge,
        newId: () => `HG-${++ids}`,
      };
      const outcome = answerClaims(state, command, nowMs);
      commit(outcome, nowMs);
      const [answer] = outcome.answers;
      const gate = answer.state === "no_gate" ? undefined : answer;
      if (answer.state !== "stale") return { ...decided.given({ reading: answer.reading, gate }), gate: gate?.id };
      if (answer.marks) known.marks.set(id, answer.marks);
      if (answer.standing) known.standing.set(agent, answer.standing);
    }
  }

  return {
    state,
    ask,
    record: (type: string, data: object, nowMs: number) => commit({ events: [{ type, data }] }, nowMs),
    /** Gives the task's id, or undefined if it is refused. */
    open(request, nowMs: number): string | undefined {
      const outcome = openTasks(
        state,
        { requests: [{ ...request, key: request.agent }], newId: () => `TK-${++ids}` },
        nowMs,
      );
      commit(outcome, nowMs);
      const { task } = outcome.answers[0];
      if (task) known.tasks.set(task, state.shared.tasks.open.get(task));
      return task;
    },
    end: (agent: string, task: string, nowMs: number) => commit(endTasks(state, [{ agent, task }], nowMs), nowMs),
  };
}
