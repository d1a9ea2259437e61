// Who must approve a call, and whether those who did are enough.
import type { ApprovalRequirement } from "@gatehouse/protocol/gates";
import type { Person } from "@gatehouse/protocol/people";
import { OWNER } from "@gatehouse/protocol/policy";

/** The part of a rule, a budget or a catalogue entry that names approvers. */
export type WhoApproves = {
  readonly approvals?: number | undefined;
  readonly approvers?: readonly string[] | undefined;
};

export type People = ReadonlyMap<string, Person>;

/** Takes the stricter side of each part. */
export function tighten(requirement: ApprovalRequirement, others: readonly WhoApproves[]): ApprovalRequirement {
  return {
    ...requirement,
    approvals: others.reduce((most, { approvals = 1 }) => Math.max(most, approvals), requirement.approvals),
    groups: [...new Set([...requirement.groups, ...others.flatMap(({ approvers = [] }) => approvers)])].sort(),
  };
}

/** Turns `$owner` into the person. Without an owner it stays among the groups, as one that nobody is in. */
export function withOwner(requirement: ApprovalRequirement, owner: string | undefined): ApprovalRequirement {
  if (owner === undefined || !requirement.groups.includes(OWNER)) return requirement;
  return { ...requirement, groups: requirement.groups.filter((group) => group !== OWNER), owner };
}

export function mayAnswer({ name, roles, groups }: Person, requirement: ApprovalRequirement): boolean {
  if (!roles.includes("approver")) return false;
  if (name === requirement.owner) return true;
  if (requirement.groups.length > 0) return requirement.groups.some((group) => groups.includes(group));
  // The owner is one person, so further approvals can only come from others.
  return requirement.owner === undefined || requirement.approvals > 1;
}

/** Which of `names` may approve today, and whether they are enough. */
export function tally(
  names: readonly string[],
  requirement: ApprovalRequirement,
  people: People,
): { approvers: string[]; passed: boolean } {
  const counted = names.flatMap((name) => people.get(name) ?? []).filter((person) => mayAnswer(person, requirement));
  const approvers = counted.map((person) => person.name);
  const enough = (some: readonly Person[]) => some.length >= requirement.approvals;
  const passed =
    enough(counted) &&
    requirement.groups.every((group) => enough(counted.filter(({ groups }) => groups.includes(group)))) &&
    (requirement.owner === undefined || approvers.includes(requirement.owner));
  return { approvers, passed };
}

/** Such as `2 from finance and 2 from legal`. */
export function describeRequirement({ approvals, groups, owner }: ApprovalRequirement): string {
  const people = groups.map((group) => `${approvals} from ${group}`).join(" and ") || `${approvals}`;
  if (owner === undefined) return people;
  return `${people}${approvals === 1 && groups.length === 0 ? " from" : ", with"} the owner, ${owner}`;
}
