import { TASK_TOKEN_PREFIX } from "@gatehouse/protocol/digest";
import type { ConnectOptions } from "./types.ts";

/** A host that has only `fetch` may have no `process`. */
export const environment = (): Record<string, string | undefined> => globalThis.process?.env ?? {};

export const isHttp = (url = ""): boolean => /^https?:/i.test(url);

export const isTaskToken = (token: string | undefined): boolean => token?.trim().startsWith(TASK_TOKEN_PREFIX) === true;

/**
 * The token that `connect` would use, or undefined if it would use a credentials file. A sub-agent often inherits its
 * parent's settings, so a task's token wins over any file, and a token that is named but empty is still the choice.
 */
export function chosenToken(options: ConnectOptions): string | undefined {
  if ("token" in options) return options.token?.trim() ?? "";
  const { GATEHOUSE_AGENT_TOKEN, GATEHOUSE_CREDS } = environment();
  const token = GATEHOUSE_AGENT_TOKEN?.trim();
  const hasFile = !isHttp(options.url) && Boolean(options.creds ?? GATEHOUSE_CREDS);
  return !hasFile || token === "" || isTaskToken(token) ? token : undefined;
}
