// Claude Code asks about whatever no rule allows. No rule here can say "everything else", but the catalogue can: the
// agent is granted every action, and only the calls that the settings allow are catalogued as reversible.

import type { Carried } from "./carry-over.ts";
import { PROJECT } from "./paths-of-rule.ts";
import { also, celText, patternsOf, type Selector } from "./translation.ts";

const ACTIONS = ["fs:read", "fs:write", "exec:shell", "http:get", "tool:*"];

/** The catalogue's entry for a call that the person at the terminal is asked about. */
const ASKED = { tier: 3, reversible: false, terminal: true };

const tierOf = (action: string): number =>
  action === "fs:read" ? 0 : /^(http|mcp):|^tool:WebSearch$/.test(action) ? 2 : 1;

/** Joins the selectors that differ only in their patterns, since a line of several commands must fit a single one. */
function merged(selectors: readonly Selector[]): Selector[] {
  const groups = new Map<string, Selector[]>();
  for (const selector of selectors) {
    const key = JSON.stringify([selector.action, selector.when, Object.keys(selector.where ?? {})]);
    if (groups.has(key)) groups.get(key)?.push(selector);
    else groups.set(key, [selector]);
  }
  return Array.from(groups.values(), (group) => {
    const first = group[0] as Selector;
    const all = [...new Set(group.flatMap(patternsOf))];
    if (first.where?.path) return { ...first, where: { path: { glob: all } } };
    if (first.where?.url) return { ...first, where: { url: { host: all } } };
    return first.where ? { ...first, where: { command: { shell: all } } } : first;
  });
}

const toRules = (selectors: readonly Selector[]) =>
  merged(selectors).map((selector) => (selector.where || selector.when ? selector : selector.action));

/**
 * A glob takes each folder above its files for a doubt, which would stop every search of the project. The hook looks
 * at what a search would really reach, so the project's own folder is exempt.
 */
function sparingProject(selector: Selector): Selector {
  const isInProject = patternsOf(selector).some((glob) => glob.startsWith(PROJECT) && glob !== `${PROJECT}/**`);
  return isInProject ? also(selector, 'args.?path.orValue("") != task.project') : selector;
}

/**
 * A command such as `cat $FILE` does not tell its path or URL, so it might meet any ban on one. Claude Code does not
 * deny it, so the ban is kept to the calls that tell, and the others are put to a person.
 */
function splitBan(ban: Selector): { told: Selector; untold: Selector[] } {
  const name = ["path", "url"].find((key) => ban.where?.[key]);
  if (name === undefined) return { told: ban, untold: [] };
  return { told: also(ban, `has(args.${name})`), untold: [also(ban, `!has(args.${name})`)] };
}

function catalogueOf(agent: string, { allow, ask }: Carried): Record<string, object[]> {
  const tools = new Map<string, object[]>(ACTIONS.map((action) => [action, []]));
  // The catalogue is shared by the fleet, so what these settings allow must not free other agents' calls.
  const isAgent = `agent == ${celText(agent)}`;
  for (const { action, where, when } of merged(allow)) {
    const entry = { tier: tierOf(action), reversible: true, terminal: true, ...(where && { where }) };
    if (!tools.has(action)) tools.set(action, []);
    tools.get(action)?.push({ ...entry, when: when ? `${isAgent} && ${when}` : isAgent });
  }
  for (const { action } of ask) {
    if (/^mcp:[^*]+$/.test(action) && !tools.has(action)) tools.set(action, []);
  }
  // Other calls of a tool fall to `tool:*`. An entry `mcp:*` would override one such as `mcp:db:*`, so there is none.
  const takesOthers = (action: string, entries: object[]) => ACTIONS.includes(action) || entries.length === 0;
  return Object.fromEntries(
    Array.from(tools, ([action, entries]) => [action, takesOthers(action, entries) ? [...entries, ASKED] : entries]),
  );
}

/**
 * `ask` becomes `escalate`, which the person at the terminal may answer, and not `review`, which they may not. No entry
 * has `standing`, so each call asks anew.
 */
export function toDocuments(agent: string, carried: Carried): object[] {
  const { asks, allow, ask, deny } = carried;
  const bans = deny.map(splitBan);
  const lists = {
    allow: asks ? [...ACTIONS, "mcp:*"] : toRules(allow),
    deny: toRules((asks ? bans.map(({ told }) => told) : [...deny, ...ask]).map(sparingProject)),
    escalate: asks ? toRules([...ask.map(sparingProject), ...bans.flatMap(({ untold }) => untold)]) : [],
  };
  const filled = Object.entries(lists).filter(([, rules]) => rules.length > 0);
  // With programs described, a rule on paths also binds the files that a command names, as it does in Claude Code.
  return [{ include: ["programs"], agent, ...Object.fromEntries(filled) }, { tools: catalogueOf(agent, carried) }];
}
