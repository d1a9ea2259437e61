// A task's token is the task and the key that opened it, signed. So nothing stores it, every replica can check it, and
// it has no more rights than that key has now.
import { createHmac, timingSafeEqual } from "node:crypto";
import { TASK_TOKEN_PREFIX, tokenKey } from "@gatehouse/protocol/digest";
import type { Credential } from "../door/exchange.ts";

const TOKEN = new RegExp(`^${TASK_TOKEN_PREFIX}[0-9a-f]{48}_([0-9A-Z]{1,32})_([0-9A-Za-z]{1,65})$`);

export function taskToken(callKey: string, task: string, key: string): string {
  // A call's hash is made with the same key, from text that starts with an agent's name and so never with a space.
  const signature = createHmac("sha256", callKey).update(` task token ${task} ${key}`).digest("hex").slice(0, 48);
  return `${TASK_TOKEN_PREFIX}${signature}_${task.slice("TK-".length)}_${key}`;
}

/** Any other text is taken for an agent's token, whose key may be nobody's. */
export function credentialOf(callKey: string, token: string): Credential {
  const [, id, key] = TOKEN.exec(token) ?? [];
  const within = `TK-${id}`;
  const genuine =
    key !== undefined && timingSafeEqual(Buffer.from(token), Buffer.from(taskToken(callKey, within, key)));
  return genuine ? { key, within } : { key: tokenKey(token) };
}
