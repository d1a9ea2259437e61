import * as z from "zod";
import { Name, Time } from "../names.ts";
import { PersonRole } from "../people.ts";
import { because, Widened } from "./common.ts";

const access = { roles: z.array(PersonRole).min(1), groups: z.array(Name).default([]) };
/** Null asks for a token that never expires, which only a local admin may have. */
const expiry = { expires_at: Time.nullable().optional() };

export const AddPerson = z.strictObject({ name: Name, ...access, ...expiry, ...because });
export const ChangePerson = z.strictObject({ name: Name, ...access, ...because });
export const NamePerson = z.strictObject({ name: Name, ...because });

/** A new personal token, which ends the person's other ones. */
export const RenewToken = z.strictObject({ name: Name, ...expiry, ...because });

export const IssuedToken = z.object({ name: Name, token: z.string(), expires_at: Time.nullable(), ...Widened.shape });
export type IssuedToken = z.infer<typeof IssuedToken>;
