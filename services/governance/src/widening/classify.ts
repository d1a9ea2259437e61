// The one place that says whether a command widens: whether it could turn a DENY or an ESCALATE into something more
// lenient, or gives anyone more power. In doubt, it does.
import type { Widened } from "@gatehouse/protocol/api/common";
import type { GovernanceEvent, Widenings } from "@gatehouse/protocol/events";
import { PEOPLE_TYPES } from "@gatehouse/protocol/events/people";
import { POLICY_TYPES } from "@gatehouse/protocol/events/policy";
import type { Person } from "@gatehouse/protocol/people";
import type { Accepted, NewEvent } from "../outcome.ts";
import type { State } from "../state.ts";
import { abridge } from "./abridge.ts";
import { policyWidening } from "./policy-widening.ts";

/** The other events use the policy and do not change it: calls, tasks, and the answers that approvers give. */
const CLASSIFIED = new Set([...POLICY_TYPES, ...PEOPLE_TYPES, "AdminRecovered", "BudgetReset"]);

const isClassified = ({ type }: GovernanceEvent): boolean => CLASSIFIED.has(type);

const about = (subject: string, lines: string[]): Widenings => (lines.length > 0 ? { [subject]: lines } : {});

function add(widens: Widenings, subject: string, lines: readonly string[]): void {
  widens[subject] ??= [];
  widens[subject].push(...lines);
}

const gained = ({ roles, groups }: Person, before: Person | undefined): string[] => [
  ...roles.filter((role) => !before?.roles.includes(role)).map((role) => `+ role ${role}`),
  ...groups.filter((group) => !before?.groups.includes(group)).map((group) => `+ group ${group}`),
];

/** Gives a command's events with their `widens`. `state` is as it was before the command. */
export function classify(
  state: State,
  { events, planned }: Accepted,
  actor: string,
  nowMs: number,
): readonly NewEvent[] {
  if (!events.some(isClassified)) return events;
  const ofRule = policyWidening(state, nowMs);

  function wideningOf(event: GovernanceEvent): Widenings {
    const { type, data } = event;
    switch (type) {
      case "PolicyApplied":
        return Object.fromEntries(
          data.changes
            .map(({ kind, name }) => `${kind} ${name}`)
            .map((subject) => [subject, planned ? planned[subject] : ["changed without a plan"]])
            .filter(([, lines]) => lines !== undefined),
        );
      case "RuleGranted":
      case "RuleRevoked":
        return about(`agent ${data.agent}`, ofRule(event));
      case "KeysEnrolled": {
        const widens: Widenings = {};
        for (const { agent, key } of data.keys) add(widens, `agent ${agent}`, [`+ key ${key}`]);
        return widens;
      }
      case "AgentUnfrozen":
        return about(data.agent === null ? "fleet" : `agent ${data.agent}`, ["unfrozen"]);
      case "BudgetReset":
        return about(`budget ${data.budget}`, ["its totals are set to zero"]);
      case "PersonAdded":
        return about(`person ${data.name}`, ["added", ...gained(data, undefined)]);
      case "PersonChanged":
        return about(`person ${data.name}`, gained(data, state.people.byName.get(data.name)));
      case "PersonReadmitted":
        return about(`person ${data.name}`, ["may sign in again"]);
      case "AdminRecovered":
        return about(`person ${data.name}`, ["made an admin with the deployment's keys"]);
      case "TokenIssued":
        // A session or a link only continues a sign-in, and one's own token gives one nothing new.
        return about(
          `person ${data.person}`,
          data.kind === "personal" && data.person !== actor ? [`+ token, given to ${actor}`] : [],
        );
      case "AgentFrozen":
      case "KeyRevoked":
      case "AgentRetired":
      case "PersonRemoved":
      case "TokenRevoked":
        return {};
      default:
        return about("deployment", [type]);
    }
  }

  return events.map((event) => (isClassified(event) ? { ...event, widens: abridge(wideningOf(event)) } : event));
}

/** What a command's result says of its events together. */
export function widenedBy(events: readonly NewEvent[]): Widened {
  const widens: Widenings = {};
  for (const event of events) {
    for (const [subject, lines] of Object.entries(event.widens ?? {})) add(widens, subject, lines);
  }
  return { widened: Object.keys(widens).length > 0, widens };
}
