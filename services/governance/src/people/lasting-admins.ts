// A deployment must keep one admin who can always sign in. That is a local one, because an OIDC provider can be down
// or take the role away, and one whose token never expires.
import type { People } from "@gatehouse/auth/people";
import type { Person } from "@gatehouse/protocol/people";
import { type Refused, refuse } from "../outcome.ts";

export const isLocalAdmin = (person: Person | undefined): boolean =>
  person !== undefined && person.oidc === undefined && person.roles.includes("admin");

/** The names of the local admins whose token never expires. */
export const lastingAdmins = ({ byName, tokens }: People): Set<string> =>
  new Set(
    [...tokens.values()]
      .filter(({ person, expiresAtMs }) => expiresAtMs === Infinity && isLocalAdmin(byName.get(person)))
      .map(({ person }) => person),
  );

export function keepsLastingToken(people: People, name: string): Refused | undefined {
  const lasting = lastingAdmins(people);
  if (lasting.size > 1 || !lasting.has(name)) return undefined;
  return refuse(
    "conflict",
    `${name} is the last admin whose token never expires. First give another admin such a token: \`gatehouse user token NAME --expires never\`.`,
  );
}

/** Refuses to let `name` stop being an admin if the deployment depends on them. */
export function keepsAnAdmin(people: People, name: string): Refused | undefined {
  if ([...people.byName.values()].some((person) => person.name !== name && isLocalAdmin(person))) {
    return keepsLastingToken(people, name);
  }
  return refuse(
    "conflict",
    `${name} is the last admin who needs no OIDC provider. First add another: \`gatehouse user add NAME --role admin --expires never\`.`,
  );
}
