// A plan must speak for all calls at once. It asks about a probe: a pattern that stands for its own actions, each
// star being text that only another star matches. Conditions are taken as able to go either way.
import { type Classification, type CompiledEntry, classificationOf, entriesFor } from "../catalogue.ts";
import { conditionsCover, type Sense } from "../covers.ts";
import { maybe, no, YES } from "../match.ts";
import { compilePattern, matches, matchesFolded, meet, type Pattern } from "../pattern.ts";
import type { Policy } from "../state.ts";
import { entriesNear } from "./near.ts";

/** The two policies that a plan compares. */
export type Sides = {
  readonly before: Policy;
  readonly after: Policy;
  readonly nowMs: number;
  /** The roles that some standing approval is given to. */
  readonly standingRoles: ReadonlySet<string>;
};

/** Where two patterns meet. `db:*` and `*:read` meet in `db:*:read`, and also in `db:read`, sharing the colon. */
function meetings(a: Pattern, b: Pattern): Pattern[] {
  const both = meet(a, b);
  if (both === undefined || both === a || both === b) return both ? [both] : [];
  const [head = "", tail = ""] = [both.parts[0], both.parts.at(-1)];
  const joined = Array.from(tail, (_, i) => head + tail.slice(i + 1));
  return [both, ...joined.filter((action) => matches(a, action) && matches(b, action)).map(compilePattern)];
}

/** What narrows also holds in another letter case, so patterns that meet only that way give a probe too. */
function cut(probe: Pattern, pattern: Pattern): Pattern[] {
  const exact = meetings(probe, pattern);
  if (exact.length > 0) return exact;
  if (matchesFolded(probe, pattern.folded.join("*"))) return [pattern];
  return probe.folded === probe.parts ? [] : meetings(compilePattern(probe.text.toLowerCase()), pattern);
}

/** The probes, cut down to each of the patterns that they share an action with. */
export const narrow = (probes: readonly Pattern[], patterns: readonly Pattern[]): Pattern[] =>
  probes.flatMap((probe) => patterns.flatMap((pattern) => cut(probe, pattern)));

export const distinct = (probes: readonly Pattern[]): Pattern[] => [
  ...new Map(probes.map((probe) => [probe.text, probe])).values(),
];

/** The probe, and the parts of it that the catalogue may treat differently. */
export function byCatalogue(probe: Pattern, ...policies: Policy[]): Pattern[] {
  const near = policies.flatMap(({ catalogue }) => entriesNear(catalogue, probe));
  return distinct([
    probe,
    ...narrow(
      [probe],
      near.map((entry) => entry.pattern),
    ),
  ]);
}

/** The probe's classification when no entry with conditions applies, and when each of them does. */
export function classificationsOf(
  policy: Policy,
  probe: Pattern,
): { entries: CompiledEntry[]; classifications: Classification[] } {
  const entries = entriesFor(policy.catalogue, probe.text.toLowerCase());
  const given = (applying?: CompiledEntry) =>
    classificationOf(
      entries,
      entries.map((entry) =>
        entry.conditions.length > 0 && entry !== applying
          ? no("")
          : matches(entry.pattern, probe.text)
            ? YES
            : maybe(""),
      ),
    );
  return { entries, classifications: [given(), ...entries.filter((entry) => entry.conditions.length > 0).map(given)] };
}

/** Entries of one name that both have conditions rank alike, so the wider can stand in for the narrower. */
const standsInFor = (wide: CompiledEntry, narrow: CompiledEntry, sense: Sense): boolean =>
  wide.id === narrow.id ||
  (wide.pattern.text === narrow.pattern.text &&
    wide.conditions.length > 0 &&
    conditionsCover(wide.written, narrow.written, sense));

/** Whether some call under the probe could turn from irreversible to reversible. */
export function turnsReversible(before: Policy, after: Policy, probe: Pattern): boolean {
  const [old, next] = [classificationsOf(before, probe), classificationsOf(after, probe)];
  if (
    old.classifications.every((classification) => classification.reversible) ||
    !next.classifications.some((classification) => classification.reversible)
  )
    return false;
  const hasOwn = (these: CompiledEntry[], others: CompiledEntry[], reversible: boolean) => {
    const alike = (entries: CompiledEntry[]) => entries.filter(({ written }) => written.reversible === reversible);
    const sense = reversible ? "grants" : "restricts";
    return alike(these).some((entry) => !alike(others).some((other) => standsInFor(other, entry, sense)));
  };
  return hasOwn(next.entries, old.entries, true) || hasOwn(old.entries, next.entries, false);
}

/** Whether some call under the probe could pass its gate with less, or be another tool than was reviewed. */
export function gateWeakens(before: Policy, after: Policy, probe: Pattern): boolean {
  const [old, next] = [classificationsOf(before, probe), classificationsOf(after, probe)];
  const asMuch = (a: Classification, b: Classification) =>
    a.demand.approvals >= b.demand.approvals &&
    a.demand.ttl_ms <= b.demand.ttl_ms &&
    b.demand.groups.every((group) => a.demand.groups.includes(group)) &&
    a.standingMs <= b.standingMs &&
    (b.terminal || !a.terminal);
  const conditional = (side: typeof old) => side.entries.filter((entry) => entry.conditions.length > 0);
  /** The classification on the other side under the same conditions, else under wider ones, else under none. */
  function across(from: typeof old, i: number, to: typeof old): Classification {
    const [entry, others] = [conditional(from)[i - 1], conditional(to)];
    const same = others.findIndex(({ id }) => id === entry?.id);
    const found =
      same < 0 && entry && from === next ? others.findIndex((other) => standsInFor(other, entry, "grants")) : same;
    return to.classifications[found + 1] as Classification;
  }
  return (
    old.classifications.some((classification, i) => !asMuch(across(old, i, next), classification)) ||
    next.classifications.some((classification, i) => !asMuch(classification, across(next, i, old))) ||
    old.entries.some(({ written: { pin } }) => pin && !next.entries.some((entry) => entry.written.pin === pin))
  );
}
