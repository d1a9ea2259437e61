// No old evaluator is kept: every entry is judged by today's. It may differ from an old entry only where the changelog
// names that change of meaning, and each such change stands here with a test of whether it can bear on a call.
import { entriesFor } from "@gatehouse/policy/catalogue";
import { rulesFor } from "@gatehouse/policy/roles";
import { detailsOf, LISTS } from "@gatehouse/policy/rules";
import type { Policy } from "@gatehouse/policy/state";
import type { Recorded } from "./decision.ts";

type Case = {
  /** The `when` of each rule and catalogue entry that names the call's action, one a line. */
  readonly whens: string;
  /** Those and the call's arguments. */
  readonly texts: string;
  /** The keys and tests of their `where`. */
  readonly wheres: readonly (readonly [string, object])[];
  /** Today's reason, beside the entry's. */
  readonly reasons: string;
};

type ChangeOfMeaning = { readonly evaluator: number; readonly name: string; bearsOn(call: Case): boolean };

const CHANGES: readonly ChangeOfMeaning[] = [
  {
    evaluator: 2,
    name: "CEL counts and orders text by code points",
    bearsOn: ({ whens, texts }) =>
      /substring|[iI]ndexOf|split|[<>]/.test(whens) && /[\u{10000}-\u{10ffff}]|\\U|\\u[dD]/u.test(texts),
  },
  {
    evaluator: 2,
    name: "CEL's trim takes Unicode's white space",
    bearsOn: ({ whens, texts }) => whens.includes("trim") && /[\u0085\ufeff]|\\(u0085|x85|ufeff)/i.test(texts),
  },
  {
    evaluator: 2,
    name: "CEL reads bytes, times, whole numbers and the start of a search as its specification does",
    bearsOn: ({ whens }) => /\b[bB]["']|\b(bytes|timestamp|duration|u?int)\s*\(|[iI]ndexOf\s*\(.*,/.test(whens),
  },
  {
    evaluator: 2,
    name: "CEL compares any value with a written null, and searches lists",
    bearsOn: ({ whens }) => /\bnull\b|[iI]ndexOf/.test(whens),
  },
  {
    evaluator: 2,
    name: "A key of where is a path or a group",
    bearsOn: ({ wheres }) => wheres.some(([key]) => /[.,[\\]/.test(key)),
  },
  {
    evaluator: 2,
    name: "host knows every name of this machine, and $private",
    bearsOn: ({ wheres }) =>
      wheres.some(
        ([, test]) =>
          "host" in test && /localhost|"(127\.|\[|\$private|0x7f|0177|2130706433)/i.test(JSON.stringify(test.host)),
      ),
  },
  {
    evaluator: 2,
    name: "CEL's functions are charged other amounts of work",
    bearsOn: ({ whens, reasons }) => whens !== "" && reasons.includes("too large or intricate"),
  },
];

/** The change since the entry's evaluator that could explain another verdict, if there is one. */
export function changeOfMeaning({ entry, payload }: Recorded, policy: Policy, difference: string): string | undefined {
  const folded = entry.action?.toLowerCase() ?? "";
  const rules = LISTS.flatMap((list) => rulesFor(policy, policy.agents.get(entry.agent ?? ""), list, folded));
  const written = [...rules.map(detailsOf), ...entriesFor(policy.catalogue, folded).map((tool) => tool.written)];
  const whens = written.flatMap(({ when }) => when ?? []).join("\n");
  // No call is granted for being too much work, so an entry that says so must not excuse itself by it.
  const reasons = entry.code === "granted" ? difference : entry.reason + difference;
  const wheres = written.flatMap(({ where }) => Object.entries(where ?? {}));
  const call = { whens, wheres, texts: whens + JSON.stringify(payload?.args ?? {}), reasons };
  return CHANGES.find((change) => entry.evaluator < change.evaluator && change.bearsOn(call))?.name;
}
