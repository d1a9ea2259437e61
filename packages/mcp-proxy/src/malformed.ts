// Requests that are refused for their text: a batch, a repeated key or an integer that would be rounded.
import { randomUUID } from "node:crypto";
import { MALFORMED, MALFORMED_CALL, type Malformation, malformationOf } from "@gatehouse/protocol/json-text";
import { ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { ProxySettings } from "./settings.ts";

/** Stands in for the arguments of a malformed tool call, so that the tool's result can tell the model the cause. */
export const MALFORMATION_KEY = randomUUID();

type Message = { id?: unknown; method?: unknown; params?: object };
type Screened = { message: unknown; malformation?: undefined } | { id?: string | number; malformation: Malformation };

/** What to do with `message`, which was parsed from `json`. Answers and notifications run nothing, so they pass. */
export function screen(json: string, message: Message): Screened {
  const { id, method, params } = message;
  const isRequest = method !== undefined && (typeof id === "string" || typeof id === "number");
  const malformation = isRequest || Array.isArray(message) ? malformationOf(json) : undefined;
  if (malformation === undefined) return { message };
  if (method !== "tools/call") return { id: isRequest ? id : undefined, malformation };
  return { message: { ...message, params: { ...params, arguments: { [MALFORMATION_KEY]: malformation } } } };
}

/** Puts the refusal in the ledger, and gives it as a JSON-RPC error. It stands whether or not the gate answers. */
export async function refuse({ client, warn }: ProxySettings, malformation: Malformation) {
  await client
    .decide(MALFORMED_CALL, { malformation })
    .catch((error) => warn(`a refused request could not be recorded: ${error.message}`));
  return { code: ProtocolErrorCode.InvalidRequest, message: `Gatehouse denied it: ${MALFORMED[malformation]}` };
}
