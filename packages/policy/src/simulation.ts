// A deployment in memory, for `gatehouse test` and `plan --against`. Calls are judged by `rehearse`, and what they spend
// goes through the same fold as governance's events.
import type { GovernanceEvent, RecordedEvent } from "@gatehouse/protocol/events";
import type { GateAnswer } from "@gatehouse/protocol/gates";
import type { Person } from "@gatehouse/protocol/people";
import { OWNER } from "@gatehouse/protocol/policy";
import type { StandingScope } from "@gatehouse/protocol/state";
import Big from "big.js";
import type { People } from "./approvals.ts";
import type { Caller, Request } from "./call.ts";
import { freshState, type ImaginedTask, imagineTask } from "./dry-run.ts";
import { openBatch } from "./shared-state/batch.ts";
import { type Rehearsal, rehearse } from "./shared-state/rehearse.ts";
import { evolveShared } from "./shared-state/state.ts";
import type { Policy } from "./state.ts";

export type Simulation = ReturnType<typeof simulate>;

const APPROVED: GateAnswer = { state: "used", id: "HG-IMAGINED", approvers: ["a person"] };

export function simulate(policy: Policy) {
  const state = freshState(policy);
  const highest = new Map<string, number>();

  function record(event: GovernanceEvent, atMs: number): void {
    const place = { position: state.position + 1, at: new Date(atMs).toISOString() };
    evolveShared(state, { ...event, ...place } as RecordedEvent);
  }

  /** Has the standing approvals that are about the call approved by people who could have approved that call. */
  function approveStanding({ claim }: Rehearsal, atMs: number): People | undefined {
    if (!claim?.standing?.about.length || claim.demand === undefined) return undefined;
    const { approvals, groups, owner } = claim.demand;
    const names = Array.from({ length: approvals }, (_, i) => (i === 0 && owner) || `(approver ${i})`);
    for (const standing of claim.standing.about) {
      for (const approver of names)
        record({ type: "StandingApproved", data: { standing, approver, active: true } }, atMs);
    }
    const access: Omit<Person, "name"> = { roles: ["approver"], groups: groups.filter((group) => group !== OWNER) };
    return new Map(names.map((name) => [name, { name, ...access }]));
  }

  return {
    /** By budget: the highest that any of its totals has been. */
    highest: highest as ReadonlyMap<string, number>,

    /** Opens the task, with its marks, unless it is open already. */
    task(id: string, agent: string, imagined: ImaginedTask, atMs: number) {
      const { opened, task } = imagineTask(id, agent, imagined);
      if (state.tasks.open.has(id)) return task;
      record({ type: "TaskOpened", data: opened }, atMs);
      record({ type: "CallsCounted", data: { spends: [{ task: id, marks: [...(imagined.marks ?? [])] }] } }, atMs);
      return task;
    },

    /** Assumes a standing approval, and that enough of the right people gave it. */
    assume(scope: Omit<StandingScope, "standing">, lifeMs: number, maxCalls: number, atMs: number): void {
      const bounds = { expires_at: new Date(atMs + lifeMs).toISOString(), max_calls: maxCalls };
      record({ type: "StandingProposed", data: { ...scope, ...bounds, standing: `SA-${state.position + 1}` } }, atMs);
    },

    /** Spends nothing. With `approved`, a person approves the call if it needs one. */
    judge(caller: Caller, request: Request, approved = false): Rehearsal {
      const among = (people: People) =>
        rehearse(
          { policy, state, batch: openBatch(state, people), gate: approved ? APPROVED : undefined },
          caller,
          request,
        );
      const alone = among(new Map());
      const approvers = approveStanding(alone, request.nowMs);
      return approvers === undefined ? alone : among(approvers);
    },

    spend({ spend, reading }: Rehearsal, atMs: number): void {
      if (spend === undefined) return;
      record({ type: "CallsCounted", data: { spends: [spend] } }, atMs);
      for (const { budget, used, amount } of (spend.charges && reading?.balances) ?? []) {
        highest.set(budget, Math.max(highest.get(budget) ?? 0, new Big(used).plus(amount).toNumber()));
      }
    },
  };
}
