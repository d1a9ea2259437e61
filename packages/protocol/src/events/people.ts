import * as z from "zod";
import { Name, Time } from "../names.ts";
import { Person, TokenKind } from "../people.ts";
import { event, typesOf } from "./event.ts";

export const PeopleEvent = z.discriminatedUnion("type", [
  event("PersonAdded", Person.shape),
  event("PersonChanged", Person.shape),
  event("PersonRemoved", { name: Name }),
  /** A removed person may sign in through OIDC again. */
  event("PersonReadmitted", { name: Name }),
  event("TokenIssued", { person: Name, hash: z.string(), kind: TokenKind, expires_at: Time.nullable() }),
  event("TokenRevoked", { hash: z.string() }),
]);
export type PeopleEvent = z.infer<typeof PeopleEvent>;

export const PEOPLE_TYPES = typesOf(PeopleEvent);
