import { currentDefinition } from "@gatehouse/policy/definitions";
import { describeEdit, editsBetween } from "@gatehouse/policy/plan/edits";
import { EVERYONE, rolesWithin } from "@gatehouse/policy/roles";
import { createPolicy, enact, type Policy } from "@gatehouse/policy/state";
import type { ChangesQuery, HistoryEntry } from "@gatehouse/protocol/api/policy";
import type { PolicyEvent } from "@gatehouse/protocol/events/policy";
import type { Change } from "@gatehouse/protocol/policy";
import { sql } from "kysely";
import type { Governance } from "../governance.ts";
import { about, termsOf } from "../history/terms.ts";
import { partsAbout, placesAbout, policyEvents, policyRows, type Terms } from "./policy-events.ts";

const CHANGES_PER_VERSION = 20;
/** Past this many, it is as quick to read every event as to look each subject up. */
const FEW_VERSIONS = 5000;

const COMMANDS: Record<PolicyEvent["type"], HistoryEntry["command"]> = {
  PolicyApplied: "apply",
  RuleGranted: "grant",
  RuleRevoked: "revoke",
  AgentFrozen: "freeze",
  AgentUnfrozen: "unfreeze",
  KeysEnrolled: "enroll",
  KeyRevoked: "revoke-key",
  AgentRetired: "retire",
};

/** An agent's history includes that of the roles that it holds now, and the fleet's freezes. */
function termsFor(policy: Policy, { agent, role, tool, budget }: ChangesQuery): Terms {
  const held = agent ? rolesWithin(policy.roles, [...(policy.agents.get(agent)?.roles ?? []), EVERYONE]) : [];
  const terms = [
    ...(agent ? [about.agent(agent), about.fleet] : []),
    ...[...held, ...(role ? [role] : [])].map(about.role),
    ...(tool ? [about.tool(tool)] : []),
    ...(budget ? [about.budget(budget)] : []),
  ];
  return terms.length > 0 ? new Set(terms) : undefined;
}

/** Folds an event about one subject into `policy`, and says what it did. */
function narrate(policy: Policy, event: PolicyEvent): string[] {
  const { type, data } = event;
  if (type === "KeysEnrolled") return data.keys.map(({ key }) => `+ key ${key}`);
  if (type === "KeyRevoked") return [`- key ${data.key}`];
  if (type === "AgentFrozen" || type === "AgentUnfrozen") return [type === "AgentFrozen" ? "frozen" : "unfrozen"];
  const { kind, name } =
    type === "PolicyApplied" ? (data.changes[0] as Change) : { kind: "agent" as const, name: data.agent };
  const before = currentDefinition(policy, kind, name).definition;
  enact(policy, [event]);
  const after = currentDefinition(policy, kind, name);
  const edits = editsBetween(before, after, policy.pool).map(describeEdit);
  if (type === "AgentRetired") return ["retired, with all its keys", ...edits];
  return [...(before === null ? ["added"] : after.definition === null ? ["removed"] : []), ...edits];
}

type Span = { readonly first: number; readonly last: number };

async function spanOf({ db, state }: Governance, { before, limit }: ChangesQuery, asked: Terms): Promise<Span> {
  const last = Math.min(state.policy.version, (before ?? Infinity) - 1);
  if (limit === undefined || limit >= last) return { first: 1, last };
  if (asked === undefined) return { first: last - limit + 1, last };
  const { rows } = await sql<{ first: number }>`
    select distinct policy_version as first from ${placesAbout(db, last, asked)}
    order by first desc offset ${limit - 1} limit 1`.execute(db);
  return { first: rows[0]?.first ?? 1, last };
}

/** The subjects that the versions show, and how many subjects each version has. */
async function outline({ db }: Governance, { first, last }: Span) {
  const versions = await policyRows(db)
    .select([
      sql<number>`policy_version`.as("version"),
      sql<number>`sum(cardinality(about))::int`.as("subjects"),
      sql<string>`(array_agg(array_to_string(about[1:${sql.lit(CHANGES_PER_VERSION)}], ' ') order by position))[1]`.as(
        "shown",
      ),
    ])
    .where((eb) => eb.between("policy_version", first, last))
    .groupBy("policy_version")
    .execute();
  return {
    terms: new Set(versions.flatMap(({ shown }) => shown.split(" "))),
    subjects: new Map(versions.map(({ version, subjects }) => [version, subjects])),
  };
}

/**
 * The newest versions that the query takes, oldest first. Events hold whole definitions, so each difference comes from
 * folding the earlier events about its subject.
 */
export async function* changelog(governance: Governance, query: ChangesQuery): AsyncGenerator<HistoryEntry> {
  const asked = termsFor(governance.state.policy, query);
  const span = await spanOf(governance, query, asked);
  const outlined =
    asked === undefined && span.last - span.first < FEW_VERSIONS ? await outline(governance, span) : undefined;
  const terms = asked ?? outlined?.terms;
  const most = asked === undefined ? CHANGES_PER_VERSION : Infinity;
  const policy = createPolicy();
  let entry: HistoryEntry | undefined;
  let seen = 0;
  const finished = (done: HistoryEntry) => ({
    ...done,
    more: (outlined?.subjects.get(done.policy_version) ?? seen) - done.changes.length,
  });

  for await (const event of policyEvents(governance.db, span.last, terms)) {
    const { at, actor, reason, type } = event;
    const { version } = event.policy;
    if (version >= span.first && version !== entry?.policy_version) {
      if (entry !== undefined) yield finished(entry);
      entry = { policy_version: version, at, actor, reason, command: COMMANDS[type], changes: [], more: 0 };
      seen = 0;
    }
    const parts = partsAbout(event, terms);
    seen += parts.length;
    for (const part of parts.splice(0, entry === undefined ? 0 : most - entry.changes.length)) {
      const subject = (termsOf(part)[0] as string).replace(":", " ");
      const lines = narrate(policy, part);
      // An event names an agent once, however many of its keys it enrols.
      const widens = event.widens && (part.type === "KeysEnrolled" ? lines : (event.widens[subject] ?? []));
      entry?.changes.push({ subject, lines, widens });
    }
    enact(policy, parts);
  }
  if (entry !== undefined) yield finished(entry);
}
