import { tokenKey } from "@gatehouse/protocol/digest";
import type { PeopleEvent } from "@gatehouse/protocol/events/people";
import type { Account, Person, TokenKind } from "@gatehouse/protocol/people";
import { coalesce } from "@gatehouse/service/loops";
import type { Sql } from "postgres";

export type Token = { readonly person: string; readonly kind: TokenKind; readonly expiresAtMs: number };
export type People = {
  readonly byName: Map<string, Person>;
  readonly tokens: Map<string, Token>;
  /** The name of each OIDC account that ever signed in, by `accountKey`. It outlasts a removal. */
  readonly accounts: Map<string, string>;
  /** The names, in lower case, of people who were removed and have not been let back in. */
  readonly removed: Set<string>;
};

export const accountKey = ({ issuer, subject }: Account): string => `${issuer} ${subject}`;

export const noPeople = (): People => ({
  byName: new Map(),
  tokens: new Map(),
  accounts: new Map(),
  removed: new Set(),
});

export function evolvePeople({ byName, tokens, accounts, removed }: People, { type, data }: PeopleEvent): void {
  switch (type) {
    case "PersonAdded":
    case "PersonChanged":
      byName.set(data.name, data);
      removed.delete(data.name.toLowerCase());
      if (data.oidc !== undefined) accounts.set(accountKey(data.oidc), data.name);
      break;
    case "PersonReadmitted":
      removed.delete(data.name.toLowerCase());
      break;
    case "PersonRemoved":
      byName.delete(data.name);
      removed.add(data.name.toLowerCase());
      for (const [hash, token] of tokens) if (token.person === data.name) tokens.delete(hash);
      break;
    case "TokenIssued": {
      const expiresAtMs = data.expires_at === null ? Infinity : Date.parse(data.expires_at);
      tokens.set(data.hash, { person: data.person, kind: data.kind, expiresAtMs });
      break;
    }
    case "TokenRevoked":
      tokens.delete(data.hash);
      break;
  }
}

export function findToken(people: People, text: string, nowMs: number): Token | undefined {
  const token = people.tokens.get(tokenKey(text));
  return token !== undefined && nowMs < token.expiresAtMs ? token : undefined;
}

/** For a service other than governance: gives the people as of the call, so that a removal holds at once. */
export function followPeople(sql: Sql): () => Promise<People> {
  const people = noPeople();
  let seen = 0;
  return coalesce(async () => {
    const rows = await sql<{ position: number; body: string }[]>`
      select position, body from governance.people_events where position > ${seen} order by position`;
    for (const { position, body } of rows) {
      evolvePeople(people, JSON.parse(body));
      seen = position;
    }
    return people;
  });
}
