import { createHmac } from "node:crypto";
import type { JsonObject } from "@gatehouse/protocol/wire";
import { stringify } from "safe-stable-stringify";

/** RFC 8785's form, which also takes a lone surrogate, as an escape. */
export const canonical = (value: unknown): string => stringify(value) ?? "null";

/** Names one exact call. It is keyed, so that a stored hash is no way to test guesses at erased arguments. */
export const callHash = (key: string, agent: string, action: string, args: JsonObject = {}): string =>
  createHmac("sha256", key)
    .update(`${agent}\n${action}\n${canonical(args)}`)
    .digest("base64url");
