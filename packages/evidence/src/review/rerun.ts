// Makes recorded calls again under one policy, each at its own time, so that they set marks and spend budgets.
import { currentDefinition, tableOf } from "@gatehouse/policy/definitions";
import { type Holder, LISTS } from "@gatehouse/policy/rules";
import { simulate } from "@gatehouse/policy/simulation";
import { type Policy, withChanges } from "@gatehouse/policy/state";
import type { Judgement } from "@gatehouse/policy/verdict";
import type { Found } from "@gatehouse/protocol/api/audit";
import type { Change, RoleDefinition } from "@gatehouse/protocol/policy";
import type { Balance } from "@gatehouse/protocol/state";
import { onStoredArguments, watch } from "../replay/watched.ts";

export type PastCall = Extract<Found, { kind: "decision" }> & { agent: string; action: string };

/** The policy without its freezes, which would hide every difference, and without the rules that have ended by now. */
export function forPastCalls(policy: Policy, nowMs: number): Policy {
  const changes = (["agent", "role"] as const).flatMap((kind) =>
    [...(tableOf(policy, kind) as ReadonlyMap<string, Holder>)].flatMap(([name, holder]): Change[] => {
      const ended = LISTS.filter((list) => holder[list].items.some((rule) => rule.untilMs <= nowMs));
      if (ended.length === 0) return [];
      const definition = currentDefinition(policy, kind, name).definition as RoleDefinition;
      for (const list of ended) {
        definition[list] = holder[list].items.filter((rule) => nowMs < rule.untilMs).map((rule) => rule.written);
      }
      return [{ kind, name, definition }];
    }),
  );
  return { ...withChanges(policy, changes), frozen: new Set(), fleetFrozen: false };
}

export const withoutBounds = (policy: Policy): Policy =>
  withChanges(
    policy,
    [...policy.budgets].map(([name, { written }]) => ({
      kind: "budget",
      name,
      definition: { ...written, max: Number.MAX_SAFE_INTEGER },
    })),
  );

/** Whether someone let the call through, so that it runs again where it would only need the same. */
function wasAnswered(call: PastCall, { code }: Judgement): boolean {
  const passesStepSix = call.code === "standing_approval" || call.terminal === true || call.enforced === false;
  return call.code === "approved" || (passesStepSix && (code === "irreversible" || code === "escalate_rule"));
}

/** `judged` is the verdict before any person answers. `repeated`: an earlier entry was of this same call. */
type Rerun = { judged: Judgement; balances: readonly Balance[]; blind: boolean; repeated: boolean };

export function rerun(policy: Policy) {
  const simulation = simulate(policy);
  /** A call that met a human gate has an entry for each time that it asked. By gate: its verdict here, once it has run. */
  const byGate = new Map<string, Rerun | undefined>();
  let nowMs = 0;

  function take(call: PastCall): Rerun {
    const { agent, action, human_gate_id: gate, erased } = call;
    const ran = gate === null ? undefined : byGate.get(gate);
    if (ran !== undefined) return { ...ran, repeated: true };
    const repeated = gate !== null && byGate.has(gate);
    // Replicas' clocks differ a little, and the ledger's order counts.
    nowMs = Math.max(nowMs, Date.parse(call.at));

    let readErasedVars = false;
    const vars = erased ? watch({}, () => (readErasedVars = true)) : call.vars;
    const tree = call.root_task ?? call.task;
    // The recorded marks count only at a tree's first call here. Later ones follow from this policy's catalogue.
    const marks = call.state?.marks ?? call.marks;
    const caller = {
      agent,
      task: tree === undefined ? undefined : simulation.task(tree, agent, { vars, marks }, nowMs),
    };
    const { result, blind } = onStoredArguments(erased ? undefined : call, (args) => {
      const asked = simulation.judge(caller, { action, args, nowMs });
      const approved = asked.judged.verdict === "ESCALATE" && wasAnswered(call, asked.judged);
      const answered = approved ? simulation.judge(caller, { action, args, nowMs }, true) : asked;
      simulation.spend(answered, nowMs);
      // Nobody is asked where a standing approval covered the call and this catalogue still allows one.
      return call.code === "standing_approval" && asked.claim?.standing ? answered : asked;
    });
    const { judged, reading } = result;
    const outcome = { judged, balances: reading?.balances ?? [], blind: blind || readErasedVars, repeated };
    if (gate !== null) byGate.set(gate, judged.verdict === "ALLOW" ? outcome : undefined);
    return outcome;
  }

  return { take, highest: simulation.highest };
}
