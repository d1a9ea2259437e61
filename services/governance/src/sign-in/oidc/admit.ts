import { isDeepStrictEqual } from "node:util";
import { accountKey, type People } from "@gatehouse/auth/people";
import type { PeopleEvent } from "@gatehouse/protocol/events/people";
import { type Outcome, refuse } from "../../outcome.ts";
import { namesake, tokensEnded } from "../../people/deciders.ts";
import { type Issued, issue } from "../sessions.ts";
import type { Visitor } from "./claims.ts";

export const NO_ROLE = "None of your groups at the provider has a role in Gatehouse. Ask an admin.";

/** An account keeps the name of its first sign-in, so that a new e-mail address does not make a second approver. */
export const nameOf = ({ accounts }: People, visitor: Visitor): string | undefined =>
  accounts.get(accountKey(visitor.oidc)) ?? visitor.name;

/** Gives a session, or none to a known person who has lost every role: that loss is still recorded. */
export function admit(
  people: People,
  { visitor, token }: { visitor: Visitor; token: string },
  nowMs: number,
): Outcome<{ session?: Issued }> {
  const name = nameOf(people, visitor);
  if (name === undefined) {
    return refuse("forbidden", "The provider gave no verified name for you. See GATEHOUSE_OIDC_NAME_CLAIM.");
  }
  if (people.removed.has(name.toLowerCase())) {
    return refuse("forbidden", `${name} was removed. An admin can undo that with \`gatehouse user readmit\`.`);
  }
  const known = people.byName.get(namesake(people, name) ?? name);
  if (known !== undefined && !isDeepStrictEqual(known.oidc, visitor.oidc)) {
    return refuse("forbidden", `The name ${name} belongs to another person in Gatehouse. Ask an admin.`);
  }

  const person = { ...visitor, name };
  const change: PeopleEvent = { type: known === undefined ? "PersonAdded" : "PersonChanged", data: person };
  const events = isDeepStrictEqual(known, person) ? [] : [change];
  if (person.roles.length === 0) {
    return known === undefined
      ? refuse("forbidden", NO_ROLE)
      : { events: [...events, ...tokensEnded(people, name, nowMs)] };
  }
  const session = issue(person, { token, kind: "session" }, nowMs);
  return { events: [...events, ...session.events], session };
}
