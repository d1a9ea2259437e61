import { problemsWithin } from "@gatehouse/policy/plan/problems";
import type { Rule } from "@gatehouse/protocol/policy";

export type Selector = Pick<Exclude<Rule, string>, "action" | "where" | "when" | "message">;

/** What one of Claude Code's rules becomes. With no selector it is left out, and the note says why. */
export type Translation = { readonly selectors: readonly Selector[]; readonly note?: string | undefined };

/** Where no exact translation exists, a grant must cover less than the original, and a restriction more. */
export type Effect = "grant" | "restriction";

export const leftOut = (note: string): Translation => ({ selectors: [], note });

export const also = (selector: Selector, when: string): Selector => ({
  ...selector,
  when: selector.when ? `${selector.when} && ${when}` : when,
});

/** The patterns of a selector's test. An imported selector has at most one. */
export const patternsOf = ({ where = {} }: Selector): string[] =>
  Object.values(where).flatMap((test) => Object.values<string[]>(test).flat());

/** Why `plan` would refuse a rule of this selector, if it would. */
export const faultOf = (selector: Selector): string | undefined =>
  problemsWithin([{ kind: "role", name: "imported", definition: { deny: [selector] } }])[0]?.cause;

/** A text in CEL, which reads JSON's escapes. */
export const celText = (text: string): string => JSON.stringify(text);

/** An RE2 pattern for a text in which `*` is any run of characters. */
export const wildcardRegex = (text: string): string => text.replace(/[\\^$.+?()[\]{}|]/g, "\\$&").replace(/\*+/g, ".*");
