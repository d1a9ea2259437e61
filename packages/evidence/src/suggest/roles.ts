// Moves the rules that like agents have in common into a role. No agent gains a rule that was not drafted for it.
import type { PlainRule } from "@gatehouse/protocol/policy";
import type { DraftedAction } from "./rules.ts";

/** Agents are alike if they have at least this share of their rules in common. */
const LIKENESS = 0.5;

/** By each rule's text. */
type Rules = ReadonlyMap<string, unknown>;
type Group = { readonly agents: string[]; readonly founded: number; common: ReadonlySet<string> };

export type SharedRole = { name: string; agents: string[]; rules: { rule: PlainRule; calls: number }[] };

const rulesByText = (drafted: readonly DraftedAction[]) =>
  new Map(drafted.flatMap(({ rules }) => rules).map((each) => [JSON.stringify(each.rule), each]));

function join(agent: string, rules: Rules, candidates: ReadonlySet<Group>): boolean {
  for (const group of candidates) {
    const common = [...group.common].filter((text) => rules.has(text));
    if (common.length < LIKENESS * Math.max(rules.size, group.founded)) continue;
    group.agents.push(agent);
    group.common = new Set(common);
    return true;
  }
  return false;
}

/** `support-1` and `support-2` give `support`. */
function stemOf([first = "", ...others]: readonly string[]): string {
  let stem = first.slice(0, 100);
  for (const name of others) while (!name.startsWith(stem)) stem = stem.slice(0, -1);
  return stem.replace(/[^A-Za-z]+$/, "").replace(/^.{0,2}$/, "shared");
}

export function sharedRoles(drafts: ReadonlyMap<string, readonly DraftedAction[]>, taken: Set<string>): SharedRole[] {
  const groups: Group[] = [];
  // Comparing each agent with every group would take quadratic time, so a rule leads only to its latest group.
  const latest = new Map<string, Group>();
  for (const [agent, drafted] of drafts) {
    const rules = rulesByText(drafted);
    if (join(agent, rules, new Set([...rules.keys()].flatMap((text) => latest.get(text) ?? [])))) continue;
    const group = { agents: [agent], founded: rules.size, common: new Set(rules.keys()) };
    groups.push(group);
    for (const text of rules.keys()) latest.set(text, group);
  }
  return groups
    .filter(({ agents }) => agents.length > 1)
    .map(({ agents, common }) => {
      const stem = stemOf(agents);
      let name = stem;
      for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
      taken.add(name);
      const calls = new Map([...common].map((text) => [text, 0]));
      for (const agent of agents) {
        for (const [text, each] of rulesByText(drafts.get(agent) ?? [])) {
          if (common.has(text)) calls.set(text, (calls.get(text) ?? 0) + each.calls);
        }
      }
      return { name, agents, rules: [...calls].map(([text, calls]) => ({ rule: JSON.parse(text), calls })) };
    });
}
