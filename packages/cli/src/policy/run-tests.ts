import { problemsBetween } from "@gatehouse/policy/plan/problems";
import { atOnce } from "@gatehouse/policy/plan/steps";
import { warningsAbout } from "@gatehouse/policy/plan/warnings";
import { createPolicy, withChanges } from "@gatehouse/policy/state";
import { describePlace } from "@gatehouse/policy-files/problem";
import { runTests as run } from "@gatehouse/policy-files/run-tests";
import { EXIT, Failure } from "../failure.ts";
import { print } from "../output.ts";
import { describeRemarks, namingFiles, readPolicyFiles, refuseProblems } from "./files.ts";
import { plural } from "./result.ts";

export async function runTests(paths: string[], options: { json?: boolean }): Promise<void> {
  const files = await readPolicyFiles(paths);
  const policy = withChanges(createPolicy(), files.definitions);
  refuseProblems(files, problemsBetween(policy, files.definitions, Date.now()));
  if (files.tests.length === 0 || files.definitions.length === 0) {
    const lacking =
      files.tests.length === 0
        ? "expected verdicts, such as `tests: [{ agent: a, action: b, verdict: DENY }]`"
        : "policy";
    throw new Failure("usage", `The files hold no ${lacking}. Name the files of both the policy and its tests.`);
  }

  const failures = namingFiles(() => run(policy, files.tests, Date.now())).map(({ call, got, time }) => {
    const { agent, action, why, verdict, code, place, times } = call;
    return { ...place(), agent, action, why, time: times && time, expected: { verdict, code }, got };
  });
  // A mistyped agent is denied everything, and so would pass any test that expects DENY.
  const undefinedAgents = [...new Set(files.tests.map(({ agent }) => agent))].filter(
    (agent) => !policy.agents.has(agent),
  );
  const warnings = describeRemarks(files, atOnce(warningsAbout(policy, files.definitions, Date.now())));
  const passed = files.tests.length - failures.length;
  print(
    options,
    { ok: failures.length === 0, passed, failed: failures.length, failures, undefined_agents: undefinedAgents },
    () => [
      ...failures.flatMap(({ agent, action, why, time, expected, got, ...place }) => [
        `${describePlace(place)}: ${agent} ${action}${time ? `, time ${time}` : ""}${why ? ` (${why})` : ""}`,
        `  expected ${[expected.verdict, expected.code].join(" ").trim()}, got ${got.verdict} ${got.code}: ${got.reason}`,
      ]),
      ...warnings.map((warning) => `Warning: ${warning}`),
      ...undefinedAgents.map(
        (agent) => `Warning: the files define no agent ${agent}, so it holds only the role everyone.`,
      ),
      `${plural(files.tests.length, "test")}: ${passed} passed, ${failures.length} failed.`,
    ],
  );
  if (failures.length > 0) process.exitCode = EXIT.negative;
}
