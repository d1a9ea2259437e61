import type { JsonObject } from "@gatehouse/protocol/wire";

export type SaltedVars = { readonly salt: string; readonly vars: JsonObject };

/** The text that governance stores, and whose digest is in the event that opens the task. */
export const saltedVars = (salt: string, vars: JsonObject): string =>
  JSON.stringify({ salt, vars } satisfies SaltedVars);
