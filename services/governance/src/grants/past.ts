import type { AgentCall } from "@gatehouse/policy/dry-run";
import { compilePattern, matchesFolded } from "@gatehouse/policy/pattern";
import { PART_ACTIONS, SHELL } from "@gatehouse/policy/shell-parts/parts";
import { createPolicy, enact, type Policy } from "@gatehouse/policy/state";
import { Refusal } from "@gatehouse/service/failure";
import type { Governance } from "../governance.ts";
import { about } from "../history/terms.ts";
import { partsAbout, policyEvents, policyRows, type Terms } from "./policy-events.ts";

async function versionAt({ db, state }: Governance, time: string): Promise<number> {
  if (Date.parse(time) >= Date.parse(state.grants.changedAt)) return state.policy.version;
  const last = await policyRows(db)
    .select("policy_version")
    .where("at", "<=", new Date(time))
    .orderBy("policy_version", "desc")
    .limit(1)
    .executeTakeFirst();
  return last?.policy_version ?? 0;
}

async function madeAt({ db }: Governance, version: number): Promise<number> {
  const row = await policyRows(db).select("at").where("policy_version", "=", version).limit(1).executeTakeFirst();
  return row?.at.getTime() ?? 0;
}

type Asked = Pick<AgentCall, "agent" | "action">;

/** Whatever may at some time have borne on a call. */
function termsFor({ state: { grants } }: Governance, { agent, action }: Asked): Terms {
  const isShell = action.toLowerCase() === SHELL;
  const actions = isShell ? PART_ACTIONS : [action.toLowerCase()];
  const tools = [...grants.everNamed.tool].filter((name) =>
    actions.some((each) => matchesFolded(compilePattern(name), each)),
  );
  return new Set([
    about.agent(agent),
    about.fleet,
    ...[...grants.everNamed.role].map(about.role),
    ...[...grants.everNamed.budget].map(about.budget),
    ...tools.map(about.tool),
    ...(isShell ? [...grants.everNamed.program].map(about.program) : []),
  ]);
}

/**
 * The policy at a time or version, and the time to judge `until` by: for a version, when it was made. Given a call, a
 * past policy holds only what is needed to judge that one.
 */
export async function policyAt(
  governance: Governance,
  moment?: string,
  call?: Asked,
): Promise<{ policy: Policy; nowMs: number }> {
  const current = governance.state.policy;
  if (moment === undefined) return { policy: current, nowMs: Date.now() };
  const isVersion = /^\d+$/.test(moment);
  const version = isVersion ? Number(moment) : await versionAt(governance, moment);
  if (version > current.version) {
    throw new Refusal("not_found", `There is no policy version ${version}. The last is ${current.version}.`);
  }
  const nowMs = isVersion ? await madeAt(governance, version) : Date.parse(moment);
  if (version === current.version) return { policy: current, nowMs };

  const terms = call && termsFor(governance, call);
  const policy = { ...createPolicy(), version };
  for await (const event of policyEvents(governance.db, version, terms)) enact(policy, partsAbout(event, terms));
  return { policy, nowMs };
}
