import type { People } from "@gatehouse/auth/people";
import { tokenKey } from "@gatehouse/protocol/digest";
import type { PeopleEvent } from "@gatehouse/protocol/events/people";
import { type Person, PersonRole, type TokenKind } from "@gatehouse/protocol/people";
import { withdrawApprovals } from "../gates/end.ts";
import { accept, type Outcome, type Refused, refuse } from "../outcome.ts";
import type { State } from "../state.ts";

export type NewToken = { readonly token: string; readonly kind: TokenKind; readonly expiresAt: string | null };

export const tokenIssued = (person: string, { token, kind, expiresAt }: NewToken): PeopleEvent => ({
  type: "TokenIssued",
  data: { person, hash: tokenKey(token), kind, expires_at: expiresAt },
});

const noSuchPerson = (name: string): Refused => refuse("not_found", `There is no person named ${name}.`);

/** Only local admins count, because a provider can take the role from its people, or be down. */
function keepsAnAdmin({ byName }: People, name: string, roles: readonly PersonRole[]): Refused | undefined {
  const isAdmin = (person: Person) => (person.name === name ? roles : person.roles).includes("admin");
  if ([...byName.values()].some((person) => person.oidc === undefined && isAdmin(person))) return undefined;
  return refuse("conflict", `${name} is the last admin who needs no OIDC provider. Add another admin first.`);
}

/** Two names that differ only in case would look like one person and count as two approvers. */
export const namesake = ({ byName }: People, name: string): string | undefined =>
  [...byName.keys()].find((held) => held.toLowerCase() === name.toLowerCase());

export const tokensEnded = ({ tokens }: People, name: string, nowMs: number): PeopleEvent[] =>
  [...tokens]
    .filter(([, { person, expiresAtMs }]) => person === name && nowMs < expiresAtMs)
    .map(([hash]) => ({ type: "TokenRevoked", data: { hash } }));

/** The first admin has every role, and a token that lasts until it is replaced. */
export function addFirstAdmin(people: People, token: string): Outcome {
  if (people.byName.size > 0) return accept([]);
  return addPerson(
    people,
    { name: "admin", roles: PersonRole.options, groups: [] },
    { token, kind: "personal", expiresAt: null },
  );
}

export function addPerson(people: People, person: Person, token: NewToken): Outcome {
  const twin = namesake(people, person.name);
  if (twin !== undefined) {
    return refuse(
      "conflict",
      `${twin} exists. \`gatehouse user set\` changes roles, and \`user token\` gives a new token.`,
    );
  }
  return accept([{ type: "PersonAdded", data: person }, tokenIssued(person.name, token)]);
}

export function changePerson(people: People, person: Person): Outcome {
  const known = people.byName.get(person.name);
  if (known === undefined) return noSuchPerson(person.name);
  if (known.oidc !== undefined) {
    return refuse("conflict", `${person.name} gets roles from the OIDC provider at each sign-in. Change them there.`);
  }
  return keepsAnAdmin(people, person.name, person.roles) ?? accept([{ type: "PersonChanged", data: person }]);
}

export function removePerson({ people, gates }: Pick<State, "people" | "gates">, name: string): Outcome {
  if (!people.byName.has(name)) return noSuchPerson(name);
  return (
    keepsAnAdmin(people, name, []) ??
    accept([{ type: "PersonRemoved", data: { name } }, ...withdrawApprovals(gates, name)])
  );
}

/** Ends the person's tokens and sessions, since a new token is most often wanted because one leaked. */
export function renewToken(people: People, name: string, token: NewToken, nowMs: number): Outcome {
  if (!people.byName.has(name)) return noSuchPerson(name);
  return accept([...tokensEnded(people, name, nowMs), tokenIssued(name, token)]);
}

export function readmitPerson({ removed }: People, name: string): Outcome {
  if (!removed.has(name.toLowerCase())) return refuse("not_found", `No removed person is named ${name}.`);
  return accept([{ type: "PersonReadmitted", data: { name } }]);
}
