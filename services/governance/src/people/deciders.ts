import type { People } from "@gatehouse/auth/people";
import { tokenKey } from "@gatehouse/protocol/digest";
import type { PeopleEvent } from "@gatehouse/protocol/events/people";
import { type Person, PersonRole, type TokenKind } from "@gatehouse/protocol/people";
import { withdrawApprovals } from "../gates/end.ts";
import { accept, type Outcome, type Refused, refuse } from "../outcome.ts";
import type { State } from "../state.ts";
import { isLocalAdmin, keepsAnAdmin, keepsLastingToken, lastingAdmins } from "./lasting-admins.ts";

export type NewToken = { readonly token: string; readonly kind: TokenKind; readonly expiresAt: string | null };

/** Without `expiresAt`, the decider chooses when the token ends. */
export type AskedToken = { readonly token: string; readonly expiresAt?: string | null | undefined };
type PeopleAndGates = Pick<State, "people" | "gates">;
type Expiry = { expiresAt: string | null };

const TOKEN_LIFE_MS = 90 * 24 * 3_600_000;

export const tokenIssued = (person: string, { token, kind, expiresAt }: NewToken): PeopleEvent => ({
  type: "TokenIssued",
  data: { person, hash: tokenKey(token), kind, expires_at: expiresAt },
});

const noSuchPerson = (name: string): Refused => refuse("not_found", `There is no person named ${name}.`);

/** Two names that differ only in case would look like one person and count as two approvers. */
export const namesake = ({ byName }: People, name: string): string | undefined =>
  [...byName.keys()].find((held) => held.toLowerCase() === name.toLowerCase());

export const tokensEnded = ({ tokens }: People, name: string, nowMs: number): PeopleEvent[] =>
  [...tokens]
    .filter(([, { person, expiresAtMs }]) => person === name && nowMs < expiresAtMs)
    .map(([hash]) => ({ type: "TokenRevoked", data: { hash } }));

function personalToken(person: Person, { token, expiresAt: asked }: AskedToken, nowMs: number): Outcome<Expiry> {
  const expiresAt = asked === undefined ? new Date(nowMs + TOKEN_LIFE_MS).toISOString() : asked;
  if (expiresAt === null && !isLocalAdmin(person)) {
    return refuse("invalid", "Only an admin who needs no OIDC provider can have a token that never expires.");
  }
  if (expiresAt !== null && Date.parse(expiresAt) <= nowMs) {
    return refuse("invalid", `The token would end in the past, at ${expiresAt}.`);
  }
  return { events: [tokenIssued(person.name, { token, kind: "personal", expiresAt })], expiresAt };
}

/** The first admin has every role, and a token that lasts until it is replaced. */
export function addFirstAdmin(people: People, token: string, nowMs: number): Outcome {
  if (people.byName.size > 0) return accept([]);
  return addPerson(people, { name: "admin", roles: PersonRole.options, groups: [] }, { token, expiresAt: null }, nowMs);
}

export function addPerson(people: People, person: Person, token: AskedToken, nowMs: number): Outcome<Expiry> {
  const twin = namesake(people, person.name);
  if (twin !== undefined) {
    return refuse(
      "conflict",
      `${twin} exists. \`gatehouse user set\` changes roles, and \`user token\` gives a new token.`,
    );
  }
  const issued = personalToken(person, token, nowMs);
  if ("refused" in issued) return issued;
  return { ...issued, events: [{ type: "PersonAdded", data: person }, ...issued.events] };
}

export function changePerson(people: People, person: Person): Outcome {
  const known = people.byName.get(person.name);
  if (known === undefined) return noSuchPerson(person.name);
  if (known.oidc !== undefined) {
    return refuse("conflict", `${person.name} gets roles from the OIDC provider at each sign-in. Change them there.`);
  }
  const refusal = isLocalAdmin(person) ? undefined : keepsAnAdmin(people, person.name);
  return refusal ?? accept([{ type: "PersonChanged", data: person }]);
}

export function removePerson({ people, gates }: PeopleAndGates, name: string): Outcome {
  if (!people.byName.has(name)) return noSuchPerson(name);
  return (
    keepsAnAdmin(people, name) ?? accept([{ type: "PersonRemoved", data: { name } }, ...withdrawApprovals(gates, name)])
  );
}

/** A token is most often replaced because it leaked, so its sessions and its unspent approvals end with it. */
const accessEnded = ({ people, gates }: PeopleAndGates, name: string, nowMs: number) => [
  ...tokensEnded(people, name, nowMs),
  ...withdrawApprovals(gates, name),
];

export function renewToken(state: PeopleAndGates, name: string, asked: AskedToken, nowMs: number): Outcome<Expiry> {
  const person = state.people.byName.get(name);
  if (person === undefined) return noSuchPerson(name);
  const lasting = lastingAdmins(state.people);
  const lasts = asked.expiresAt === undefined && isLocalAdmin(person) && (lasting.size === 0 || lasting.has(name));
  const issued = personalToken(person, lasts ? { ...asked, expiresAt: null } : asked, nowMs);
  if ("refused" in issued) return issued;
  const refusal = issued.expiresAt === null ? undefined : keepsLastingToken(state.people, name);
  return refusal ?? { ...issued, events: [...accessEnded(state, name, nowMs), ...issued.events] };
}

/** The way back in: `name` gets every role and a token that never expires, and is added if need be. */
export function recoverAdmin(state: State, name: string, token: string, nowMs: number): Outcome {
  const known = state.people.byName.get(namesake(state.people, name) ?? name);
  if (known !== undefined && (known.name !== name || known.oidc !== undefined)) {
    const cause = known.oidc ? "signs in through OIDC" : `differs from ${name} only in case`;
    return refuse("conflict", `${known.name} ${cause}. Give another name: \`gatehouse user recover NAME\`.`);
  }
  const admin = { name, roles: PersonRole.options, groups: known?.groups ?? [] };
  return accept([
    { type: "AdminRecovered", data: { name } },
    { type: known === undefined ? "PersonAdded" : "PersonChanged", data: admin },
    ...accessEnded(state, name, nowMs),
    tokenIssued(name, { token, kind: "personal", expiresAt: null }),
  ]);
}

export function readmitPerson({ removed }: People, name: string): Outcome {
  if (!removed.has(name.toLowerCase())) return refuse("not_found", `No removed person is named ${name}.`);
  return accept([{ type: "PersonReadmitted", data: { name } }]);
}
