// Who would have to approve the calls that a standing approval is about. This only admits a proposal and words its
// state: whether it counts for a call is settled with that call's own approval requirement, when the call is made.
import { tally, tighten, withOwner } from "@gatehouse/policy/approvals";
import { type Classification, classificationOf, entriesFor } from "@gatehouse/policy/catalogue";
import { no } from "@gatehouse/policy/match";
import { meet } from "@gatehouse/policy/pattern";
import { holdsRole, rulesFor } from "@gatehouse/policy/roles";
import { compileHolder, compileRule, detailsOf, type Holder } from "@gatehouse/policy/rules";
import { matchAction, type Selector } from "@gatehouse/policy/selector";
import type { StandingApproval } from "@gatehouse/policy/standing/approvals";
import type { Policy } from "@gatehouse/policy/state";
import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import type { StandingScope } from "@gatehouse/protocol/state";
import type { State } from "../state.ts";

/** The calls that meet both the rule and one catalogue entry. `applies` tells whether a selector's conditions must hold for them. */
type Kind = { readonly folded: string; readonly classification: Classification; applies(selector: Selector): boolean };

const OTHER_CALLS = no("it is about other calls");

/** One kind for each catalogue entry under which the rule could cover a call. */
export function kindsOfCall({ catalogue }: Policy, written: StandingScope["rule"]): Kind[] {
  const rule = compileRule(new Map(), written);
  const kinds = catalogue.index.items.flatMap((entry) => {
    const action = entry.written.standing_ms === undefined ? undefined : meet(rule.pattern, entry.pattern)?.text;
    if (action === undefined) return [];
    const held = new Set([...rule.conditions, ...entry.conditions].map(({ id }) => id));
    const applies = ({ conditions }: Selector) => conditions.every(({ id }) => held.has(id));
    const folded = action.toLowerCase();
    const entries = entriesFor(catalogue, folded);
    const matches = entries.map((each) => (applies(each) ? matchAction(each, action) : OTHER_CALLS));
    return { folded, applies, classification: classificationOf(entries, matches) };
  });
  return kinds.filter(({ classification }) => classification.standingMs > 0);
}

/** A role that nobody holds yet is judged by its own rules. */
function holdersOf(policy: Policy, { agent = "", role }: StandingScope): (Holder | undefined)[] {
  if (role === undefined) return [policy.agents.get(agent)];
  const holders = [...policy.agents].flatMap(([name, holder]) => (holdsRole(policy, name, role) ? holder : []));
  return holders.length > 0 ? holders : [compileHolder(new Map(), { roles: [role] }, null)];
}

/** A role may have many thousands of agents, so each scope is worked out once for each version of the policy. */
const known = new WeakMap<StandingScope, { version: number; requirements: ApprovalRequirement[] }>();

/** Each different requirement once. It is empty if the catalogue lets it cover nothing for that long. */
export function requirementsOf(policy: Policy, scope: StandingScope, lifeMs: number): ApprovalRequirement[] {
  const kept = known.get(scope);
  if (kept?.version === policy.version) return kept.requirements;
  const holders = holdersOf(policy, scope);
  const found = new Map<string, ApprovalRequirement>();
  for (const { folded, classification, applies } of kindsOfCall(policy, scope.rule)) {
    if (classification.standingMs < lifeMs) continue;
    for (const holder of holders) {
      const rules = rulesFor(policy, holder, "escalate", folded).filter(applies);
      const requirement = withOwner(tighten(classification.demand, rules.map(detailsOf)), holder?.owner);
      found.set(`${requirement.approvals} ${requirement.groups} ${requirement.owner}`, requirement);
    }
  }
  const requirements = [...found.values()];
  known.set(scope, { version: policy.version, requirements });
  return requirements;
}

type Approved = Pick<StandingApproval, "scope" | "approvers" | "proposedAtMs" | "expiresAtMs">;

/** It is active while its approvers could approve some call that it is about. */
export function weigh({ policy, people }: Pick<State, "policy" | "people">, approval: Approved) {
  const requirements = requirementsOf(policy, approval.scope, approval.expiresAtMs - approval.proposedAtMs);
  const unmet = requirements.filter((requirement) => !tally(approval.approvers, requirement, people.byName).passed);
  return { requirements, unmet, active: unmet.length < requirements.length };
}
