// `$owner` stands for nobody when the calling agent has no owner, so its gate could never pass.
import { OWNER } from "@gatehouse/protocol/policy";
import type { WhoApproves } from "../approvals.ts";
import { describeSource, viewRule } from "../describe.ts";
import { meet } from "../pattern.ts";
import { effectiveRules, holdsRole } from "../roles.ts";
import { detailsOf, type Holder } from "../rules.ts";
import type { Selector } from "../selector.ts";
import type { Policy } from "../state.ts";

type Asker = { readonly text: string; readonly about: Selector; readonly role?: string; readonly agent?: string };

const asksOwner = ({ approvers }: WhoApproves): boolean => approvers?.includes(OWNER) ?? false;

const askersIn = (holder: Holder): Asker[] =>
  (["escalate", "review"] as const).flatMap((list) =>
    holder[list].items
      .filter((rule) => asksOwner(detailsOf(rule)))
      .map((rule) => ({ text: describeSource(viewRule(list, rule, 0)), about: rule, role: rule.role ?? undefined })),
  );

/** Gives, for an agent without an owner, a rule, tool or budget that would ask for one on a call that it is granted. */
export function ownerAskerFinder(policy: Policy): (agent: string) => string | undefined {
  const shared: Asker[] = [
    ...[...policy.roles.values()].flatMap(askersIn),
    ...policy.catalogue.index.items
      .filter(({ written }) => asksOwner(written))
      .map((about) => ({ text: `tool ${about.pattern.text}`, about })),
    ...[...policy.budgets.values()]
      .filter(({ written }) => asksOwner(written))
      .map((about) => ({ text: `budget ${about.name}`, about, role: about.written.role, agent: about.written.agent })),
  ];
  return (name) => {
    const holder = policy.agents.get(name);
    if (holder === undefined || holder.owner !== undefined) return undefined;
    const binding = [...askersIn(holder), ...shared].filter(
      ({ role, agent = name }) => agent === name && (role === undefined || holdsRole(policy, name, role)),
    );
    if (binding.length === 0) return undefined;
    const grants = [...effectiveRules(policy, name, "allow"), ...effectiveRules(policy, name, "escalate")];
    return binding.find(({ about }) => grants.some(({ pattern }) => meet(pattern, about.pattern)))?.text;
  };
}
