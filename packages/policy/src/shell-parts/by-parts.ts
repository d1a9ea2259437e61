// Judges each part of a line by the rules, and joins the verdicts so that the strictest wins.
import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import type { Code } from "@gatehouse/protocol/wire";
import { type ByRules, byRules } from "../by-rules.ts";
import type { Call } from "../call.ts";
import { type Classification, type Profile, profileOf } from "../catalogue.ts";
import { openWorkBudget, type WorkBudget } from "../conditions/work-budget.ts";
import type { Holder } from "../rules.ts";
import type { Policy } from "../state.ts";
import { isJudgedByParts, type Part, SHELL, splitCall, unreadParts } from "./parts.ts";

/** One part, as the call that it was judged as. */
export type JudgedPart = ByRules & { readonly call: Call; readonly profile: Profile };

export type ByParts = ByRules & {
  readonly parts: readonly JudgedPart[];
  /** The part whose verdict is the line's. */
  readonly deciding: JudgedPart;
};

/** A call outside its task comes before one that is not granted, since observing lets only the second run. */
const STRICTEST_FIRST: readonly Code[] = [
  "explicit_deny",
  "outside_task",
  "not_granted",
  "review_rule",
  "irreversible",
  "escalate_rule",
  "granted",
];

const rankOf = ({ judged }: ByRules): number => STRICTEST_FIRST.indexOf(judged.code);

const isRestricted = ({ judged }: ByRules): boolean =>
  judged.code === "explicit_deny" || /^(escalate|review):/.test(judged.matched_rule);

const strictestOf = (demands: readonly ApprovalRequirement[]): ApprovalRequirement => ({
  approvals: demands.reduce((most, { approvals }) => Math.max(most, approvals), 1),
  groups: [...new Set(demands.flatMap(({ groups }) => groups))].sort(),
  ttl_ms: demands.reduce((least, { ttl_ms }) => Math.min(least, ttl_ms), Infinity),
});

const marksOf = (parts: readonly JudgedPart[]): string[] => parts.flatMap(({ classification }) => classification.marks);

/** Who may approve the line, and how, follows from the parts that need a person. */
function classifyAll(parts: readonly JudgedPart[]): Classification {
  const waiting = parts.filter(({ judged }) => judged.verdict === "ESCALATE");
  const asked = waiting.length > 0 ? waiting : parts;
  return {
    tier: parts.reduce((most, { classification }) => Math.max(most, classification.tier), 0),
    reversible: parts.every(({ classification }) => classification.reversible),
    known: parts.every(({ classification }) => classification.known),
    doubt: undefined,
    marks: [...new Set(marksOf(parts))].sort(),
    demand: strictestOf(asked.map(({ judged, classification }) => judged.demand ?? classification.demand)),
    standingMs: asked.reduce((least, { classification }) => Math.min(least, classification.standingMs), Infinity),
    terminal: asked.every(({ classification }) => classification.terminal),
  };
}

/** Each part draws on the one work budget of the call. What is remembered of arguments is its own. */
function shareOf(whole: WorkBudget): WorkBudget {
  return {
    memo: new Map(),
    get left() {
      return whole.left;
    },
    set left(left) {
      whole.left = left;
    },
  };
}

/** Undefined unless the call is a line of shell and the policy describes programs. */
export function byParts(
  policy: Policy,
  holder: Holder | undefined,
  call: Call,
  observed: boolean,
): ByParts | undefined {
  if (!isJudgedByParts(policy, call.action)) return undefined;
  call.workBudget ??= openWorkBudget();
  const { workBudget } = call;
  const split = splitCall(policy.programs, call, workBudget);
  if (split === undefined) return undefined;

  function judge(part: Part, marks: readonly string[]): JudgedPart {
    const action = part.action === SHELL ? call.action : part.action;
    const each: Call = { ...call, action, args: part.args, part, marks, workBudget: shareOf(workBudget) };
    const profile = profileOf(policy.catalogue, action) as Profile;
    const ruled = byRules(policy, holder, profile, each, observed);
    call.missedMark ||= each.missedMark;
    return { ...ruled, call: each, profile };
  }
  function judgeAll(marksFor: (part: Part) => readonly string[]): JudgedPart[] {
    const judged: JudgedPart[] = [];
    for (const part of split as Part[]) {
      if (workBudget.left < 0) return [...judged, ...unreadParts(call.args ?? {}).map((any) => judge(any, call.marks))];
      const one = judge(part, marksFor(part));
      if (!part.mentioned || isRestricted(one)) judged.push(one);
    }
    return judged;
  }

  let parts = judgeAll(() => call.marks);
  // A line can read a private file and send it, so each part is judged with the marks that the others set.
  const added = [...new Set(marksOf(parts))].filter((mark) => !call.marks.includes(mark));
  if (call.task !== undefined && added.length > 0) {
    const setters = added.map((mark) => parts.filter(({ classification }) => classification.marks.includes(mark)));
    parts = judgeAll((part) => [
      ...call.marks,
      ...added.filter((_, i) => setters[i]?.some((by) => by.call.part !== part)),
    ]);
  }

  const deciding = parts.reduce((strictest, part) => (rankOf(part) < rankOf(strictest) ? part : strictest));
  const classification = classifyAll(parts);
  const { tier, reversible, demand } = classification;
  const { judged } = deciding;
  const reason = judged.verdict === "ALLOW" ? judged.reason : `for ${deciding.call.part?.source}: ${judged.reason}`;
  return {
    judged: { ...judged, tier, reversible, reason, ...(judged.demand && { demand }) },
    classification,
    parts,
    deciding,
  };
}
