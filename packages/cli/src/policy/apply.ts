import { changesFor } from "@gatehouse/policy/plan/plan";
import { atOnce } from "@gatehouse/policy/plan/steps";
import { createPolicy, withChanges } from "@gatehouse/policy/state";
import type { PolicyFiles } from "@gatehouse/policy-files/read";
import type { Applied, Plan, PlanRequest, Snapshot } from "@gatehouse/protocol/api/policy";
import { api } from "../api.ts";
import { confirm } from "../confirm.ts";
import { Failure } from "../failure.ts";
import { print } from "../output.ts";
import { readPolicyFiles, refuseProblems } from "./files.ts";
import { FLEET_TIMEOUT_MS } from "./options.ts";
import { changeCount, planLines } from "./plan-lines.ts";
import { report, warn } from "./result.ts";

type Options = { json?: boolean; prune?: boolean };
type ApplyOptions = Options & { yes?: boolean; overwrite?: boolean; expectVersion?: number; reason?: string };

/** How many changes an apply spells out when nobody is asked to read them. */
const DETAIL_UNASKED = 100;
const NO_CHANGE = "Nothing differs.";

async function fetchPlan(files: PolicyFiles, options: Omit<PlanRequest, "definitions">): Promise<Plan> {
  const body = { definitions: files.definitions, ...options };
  const plan = await api<Plan>("/v1/policy/plan", { body, timeoutMs: FLEET_TIMEOUT_MS });
  refuseProblems(files, plan.problems);
  return plan;
}

/** Judges the recorded calls since then by the running policy and by the proposed one. */
async function tryOnPastCalls(files: PolicyFiles, made: Plan, since: string, prune: boolean | undefined) {
  const query = { at: made.policy_version };
  const { definitions } = await api<Snapshot>("/v1/policy", { query, timeoutMs: FLEET_TIMEOUT_MS });
  const current = withChanges(createPolicy(), definitions);
  const proposed = withChanges(current, atOnce(changesFor(current, { definitions: files.definitions, prune })));
  return (await import("../audit/against.ts")).whatIfAgainst(since, current, proposed);
}

export async function plan(paths: string[], { json, prune, against }: Options & { against?: string }): Promise<void> {
  const files = await readPolicyFiles(paths);
  const made = await fetchPlan(files, { prune });
  const past = against === undefined ? undefined : await tryOnPastCalls(files, made, against, prune);
  print({ json }, { ...made, against: past?.report }, () => [
    ...planLines(made, files),
    ...(changeCount(made) === 0 ? [NO_CHANGE] : []),
    ...(past ? ["", ...past.lines] : []),
  ]);
}

/** Shows the plan and asks. Gives the version that the answer was about. */
async function review(files: PolicyFiles, { json, prune, overwrite }: ApplyOptions): Promise<number> {
  const made = await fetchPlan(files, { prune });
  if (json) warn(planLines(made, files));
  else print({}, made, () => planLines(made, files));
  const willBeRefused = made.undoes.length > 0 && !overwrite;
  if (changeCount(made) === 0 || willBeRefused) return made.policy_version;
  if (!process.stdin.isTTY)
    throw new Failure("usage", "Nothing was applied: there is no terminal to ask at. Add --yes.");
  await confirm("Apply this?", "Nothing was applied.");
  return made.policy_version;
}

export const apply = async (paths: string[], options: ApplyOptions) =>
  applyFiles(await readPolicyFiles(paths), options);

export async function remove(
  kind: "role" | "tool" | "budget" | "program",
  name: string,
  options: ApplyOptions,
): Promise<void> {
  const files: PolicyFiles = { definitions: [{ kind, name, definition: null }], tests: [], locate: () => undefined };
  if (changeCount(await fetchPlan(files, { detail: 0 })) === 0) {
    throw new Failure("usage", `There is no ${kind} ${name}. \`gatehouse export\` shows the names.`);
  }
  await applyFiles(files, options);
}

async function applyFiles(files: PolicyFiles, options: ApplyOptions): Promise<void> {
  const { json, prune, overwrite, reason, yes } = options;
  const reviewed = yes ? undefined : await review(files, options);
  const expected_version = options.expectVersion ?? reviewed;
  const body = { definitions: files.definitions, prune, overwrite, reason, expected_version, detail: DETAIL_UNASKED };
  const applied = await api<Applied>("/v1/policy/apply", { body, timeoutMs: FLEET_TIMEOUT_MS }).catch(async (error) => {
    // A plan tells which definitions are at fault, so that their lines can be named.
    if (error instanceof Failure && error.kind === "usage") await fetchPlan(files, { prune, detail: 0 });
    throw error;
  });
  if (yes && !json) print({}, applied, () => planLines(applied.plan, files));
  // The plan has marked what widens.
  report({ json }, applied, "Applied.", NO_CHANGE, []);
}
