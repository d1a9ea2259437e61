import type { Task } from "@gatehouse/policy/call";
import { faultOfRequest } from "@gatehouse/policy/request-fault";
import { type Simulation, simulate } from "@gatehouse/policy/simulation";
import type { Policy } from "@gatehouse/policy/state";
import { invalidRequest, type Judgement } from "@gatehouse/policy/verdict";
import { MALFORMED } from "@gatehouse/protocol/json-text";
import type { PlainRule } from "@gatehouse/protocol/policy";
import { BadFiles } from "./problem.ts";
import type { ExpectedCall, Scene } from "./tests.ts";

/** `time` counts from 1, for a call that is made several times. */
export type Failed = { readonly call: ExpectedCall; readonly got: Judgement; readonly time: number };

type Run = {
  readonly scene: Scene;
  readonly simulation: Simulation;
  readonly startMs: number;
  readonly tasks: Map<string, Task>;
  nowMs: number;
};

/** A test without a start of its own starts with its first call, if that has a time. */
function start(policy: Policy, { scene, at }: ExpectedCall, nowMs: number): Run {
  const given = scene.at ?? at;
  const startMs = typeof given === "string" ? Date.parse(given) : nowMs;
  const simulation = simulate(policy);
  for (const { role, for: lifeMs, max_calls, ...rule } of scene.standing ?? []) {
    const whom = role === undefined ? { agent: scene.agent } : { role };
    simulation.assume({ ...whom, rule: rule as PlainRule }, lifeMs, max_calls, startMs);
  }
  return { scene, simulation, startMs, tasks: new Map(), nowMs: startMs };
}

function advance(run: Run, { at, place }: ExpectedCall): void {
  const atMs = at === undefined ? run.nowMs : typeof at === "number" ? run.startMs + at : Date.parse(at);
  if (!(atMs >= run.nowMs && new Date(atMs).getUTCFullYear() < 9999)) {
    const cause = atMs < run.nowMs ? "this call is earlier than the one before it" : "this call is too far ahead";
    throw new BadFiles([{ ...place(), cause, fix: "put calls in order; an offset counts from the start of the test" }]);
  }
  run.nowMs = atMs;
}

function taskOf({ simulation, tasks, nowMs }: Run, { agent, task }: ExpectedCall): Task | undefined {
  if (task === undefined) return undefined;
  const key = `${agent} ${task.key}`;
  if (!tasks.has(key)) tasks.set(key, simulation.task(`TK-${tasks.size}`, agent, task, nowMs));
  return tasks.get(key);
}

function make(run: Run, call: ExpectedCall): Judgement {
  const { agent, action, args, approved, malformation } = call;
  const fault = malformation ? MALFORMED[malformation] : faultOfRequest({ args });
  if (fault !== undefined) return invalidRequest(fault);
  const { simulation, nowMs } = run;
  const rehearsal = simulation.judge({ agent, task: taskOf(run, call) }, { action, args, nowMs }, approved);
  simulation.spend(rehearsal, nowMs);
  return rehearsal.judged;
}

/** Gives the calls that get another verdict than is expected. Each test starts with nothing spent. Throws `BadFiles`. */
export function runTests(policy: Policy, calls: readonly ExpectedCall[], nowMs: number): Failed[] {
  let run: Run | undefined;
  return calls.flatMap((call) => {
    if (run?.scene !== call.scene) run = start(policy, call, nowMs);
    advance(run, call);
    let failed: Failed | undefined;
    for (let time = 1; time <= (call.times ?? 1); time++) {
      const got = make(run, call);
      if (got.verdict !== call.verdict || (call.code ?? got.code) !== got.code) failed ??= { call, got, time };
    }
    return failed ?? [];
  });
}
