import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import { DEFAULT_GATE_TTL_MS } from "@gatehouse/protocol/limits";
import { Action } from "@gatehouse/protocol/names";
import type { ToolEntry } from "@gatehouse/protocol/policy";
import { LRUCache } from "lru-cache";
import { tighten } from "./approvals.ts";
import type { CompiledBudget } from "./budgets/budget.ts";
import type { Call } from "./call.ts";
import { type Match, maybe } from "./match.ts";
import { isGovernance } from "./pattern.ts";
import { collect, indexPatterns, type PatternIndex } from "./pattern-index.ts";
import { compareSelectors, compileSelector, matchAction, matchSelector, type Selector } from "./selector.ts";

export type CompiledEntry = Selector & { readonly written: ToolEntry };

/** What the catalogue says of one call. */
export type Classification = {
  readonly tier: number;
  readonly reversible: boolean;
  readonly known: boolean;
  readonly demand: ApprovalRequirement;
  /** Set when the call is irreversible only because this entry might apply. */
  readonly doubt: string | undefined;
  /** What the call sets on its task once it is allowed. */
  readonly marks: readonly string[];
  /** The longest life of a standing approval that may cover it; 0 if none may. */
  readonly standingMs: number;
  readonly terminal: boolean;
};

/** All that can be known of an action before its agent and arguments are. */
export type Profile = {
  readonly folded: string;
  readonly governance: boolean;
  readonly entries: readonly CompiledEntry[];
  /** Its classification without arguments, which is final unless an entry is `conditional`. */
  readonly classification: Classification;
  readonly conditional: boolean;
  /** The arguments that any of its entries names to be masked. */
  readonly alwaysMasked: readonly string[];
  /** The budgets whose pattern it meets, by the one agent whose calls they count, or else under undefined. */
  readonly budgets: ReadonlyMap<string | undefined, readonly CompiledBudget[]>;
};

export type Catalogue = {
  readonly index: PatternIndex<CompiledEntry>;
  readonly budgets: PatternIndex<CompiledBudget>;
  readonly profiles: LRUCache<string, Profile>;
};

/** Agents choose their actions, so the profiles that are remembered have a bound. */
const MAX_PROFILES = 50_000;

export const compileEntries = (name: string, entries: readonly ToolEntry[]): CompiledEntry[] =>
  entries.map((written) => ({ ...compileSelector(name, written), written }));

export const buildCatalogue = (
  tools: ReadonlyMap<string, readonly CompiledEntry[]>,
  budgets: ReadonlyMap<string, CompiledBudget>,
): Catalogue => ({
  index: indexPatterns([...tools.values()].flat(), compareSelectors),
  budgets: indexPatterns([...budgets.values()], compareSelectors),
  profiles: new LRUCache({ maxSize: MAX_PROFILES, sizeCalculation: () => 1 }),
});

const UNKNOWN: ToolEntry = { tier: 3, reversible: false };

export const rankOf = ({ pattern, conditions }: Selector): number =>
  pattern.wild ? 0 : conditions.length === 0 ? 1 : 2;

/** `matches` holds the match of each entry, in order. */
export function classificationOf(entries: readonly CompiledEntry[], matches: readonly Match[]): Classification {
  const sure = entries.filter((_, i) => matches[i]?.answer === "yes");
  const doubtful = entries.filter((_, i) => matches[i]?.answer === "maybe");
  const best = sure.reduce((rank, entry) => Math.max(rank, rankOf(entry)), 0);
  const counted = sure.filter((entry) => rankOf(entry) === best || entry.conditions.length > 0);
  const certain = counted.length > 0 ? counted.map((entry) => entry.written) : [UNKNOWN];
  const all = [...certain, ...doubtful.map((entry) => entry.written)];
  const blamed = certain.every((entry) => entry.reversible) && doubtful.find((entry) => !entry.written.reversible);
  const ttl_ms = all.reduce((least, entry) => Math.min(least, entry.gate_ttl_ms ?? DEFAULT_GATE_TTL_MS), Infinity);
  return {
    tier: all.reduce((most, entry) => Math.max(most, entry.tier), 0),
    reversible: all.every((entry) => entry.reversible),
    known: counted.length > 0,
    demand: tighten({ approvals: 1, groups: [], ttl_ms }, all),
    marks: [...new Set([...sure, ...doubtful].flatMap((entry) => entry.written.marks ?? []))].sort(),
    standingMs: all.reduce((least, entry) => Math.min(least, entry.standing_ms ?? 0), Infinity),
    terminal: all.every((entry) => entry.terminal),
    doubt: blamed
      ? `the catalogue's entry "${blamed.pattern.text}" may apply: ${matches[entries.indexOf(blamed)]?.why}`
      : undefined,
  };
}

export const classify = (entries: readonly CompiledEntry[], call: Call): Classification =>
  classificationOf(
    entries,
    entries.map((entry) => matchSelector(entry, call)),
  );

export function entriesFor({ index }: Catalogue, folded: string): CompiledEntry[] {
  const entries: CompiledEntry[] = [];
  collect(index, folded, entries);
  return entries.sort(compareSelectors);
}

function budgetsFor({ budgets }: Catalogue, folded: string): Profile["budgets"] {
  const found: CompiledBudget[] = [];
  collect(budgets, folded, found);
  const byAgent = new Map<string | undefined, CompiledBudget[]>();
  for (const budget of found) {
    const { agent } = budget.written;
    if (byAgent.has(agent)) byAgent.get(agent)?.push(budget);
    else byAgent.set(agent, [budget]);
  }
  return byAgent;
}

const UNREAD = maybe("the arguments were not read");

/** Undefined when the text is no action. */
export function profileOf(catalogue: Catalogue, action: string): Profile | undefined {
  const { profiles } = catalogue;
  const known = profiles.get(action);
  if (known !== undefined) return known;
  if (!Action.safeParse(action).success) return undefined;
  const folded = action.toLowerCase();
  const entries = entriesFor(catalogue, folded);
  const profile = {
    folded,
    governance: isGovernance(action),
    entries,
    classification: classificationOf(
      entries,
      entries.map((entry) => (entry.conditions.length > 0 ? UNREAD : matchAction(entry, action))),
    ),
    alwaysMasked: [...new Set(entries.flatMap((entry) => entry.written.mask ?? []))],
    budgets: budgetsFor(catalogue, folded),
    conditional: entries.some((entry) => entry.conditions.length > 0),
  };
  profiles.set(action, profile);
  return profile;
}
