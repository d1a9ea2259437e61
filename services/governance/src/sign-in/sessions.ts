import { findToken, type People } from "@gatehouse/auth/people";
import { tokenKey } from "@gatehouse/protocol/digest";
import type { PeopleEvent } from "@gatehouse/protocol/events/people";
import type { Person } from "@gatehouse/protocol/people";
import { type Accepted, accept, type Outcome, refuse } from "../outcome.ts";
import { tokenIssued } from "../people/deciders.ts";
import { NEEDS_PERSONAL_TOKEN } from "./shown.ts";

const LIFE_MS = { link: 10 * 60_000, session: 12 * 3_600_000 };

export type Issued = { readonly person: Person; readonly expiresAt: string };

/** `shown` is the credential that the caller showed, and `token` the one to issue. */
type Exchange = { readonly shown: string; readonly token: string };

export const LINK_IS_SPENT = "This sign-in link was used or has expired. `gatehouse sign-in` prints a new one.";

export function issue(
  person: Person,
  { token, kind, notAfterMs = Infinity }: { token: string; kind: keyof typeof LIFE_MS; notAfterMs?: number },
  nowMs: number,
): Accepted & Issued {
  const expiresAt = new Date(Math.min(nowMs + LIFE_MS[kind], notAfterMs)).toISOString();
  return { events: [tokenIssued(person.name, { token, kind, expiresAt })], person, expiresAt };
}

/** Only a personal token gives a link or a session, so that a session cannot renew itself. */
export function derive(
  people: People,
  { shown, token, kind }: Exchange & { kind: keyof typeof LIFE_MS },
  nowMs: number,
): Outcome<Issued> {
  const source = findToken(people, shown, nowMs);
  const person = source && people.byName.get(source.person);
  if (source?.kind !== "personal" || person === undefined) {
    return refuse("forbidden", NEEDS_PERSONAL_TOKEN);
  }
  return issue(person, { token, kind, notAfterMs: source.expiresAtMs }, nowMs);
}

export function redeemLink(people: People, { shown, token }: Exchange, nowMs: number): Outcome<Issued> {
  const link = findToken(people, shown, nowMs);
  const person = link && people.byName.get(link.person);
  // A new personal token ends the person's links, so the newest one is where a live link came from.
  const source = [...people.tokens.values()].findLast(
    (held) => held.person === link?.person && held.kind === "personal",
  );
  if (link?.kind !== "link" || person === undefined || source === undefined) {
    return refuse("unauthorized", LINK_IS_SPENT);
  }
  const session = issue(person, { token, kind: "session", notAfterMs: source.expiresAtMs }, nowMs);
  return { ...session, events: [revoked(shown), ...session.events] };
}

export function endSession(people: People, shown: string, nowMs: number): Outcome {
  if (findToken(people, shown, nowMs)?.kind === "session") return accept([revoked(shown)]);
  return refuse("invalid", "Only a session signs out. `gatehouse user token` replaces a personal token.");
}

const revoked = (token: string): PeopleEvent => ({ type: "TokenRevoked", data: { hash: tokenKey(token) } });
