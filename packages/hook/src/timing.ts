import { DEFAULT_WAIT_MS } from "@gatehouse/protocol/limits";

export const DEFAULT_WAIT_SECONDS = DEFAULT_WAIT_MS / 1000;
const MAX_WAIT_SECONDS = 86_400;

/** Past its wait by this much, the hook blocks by itself: a coding agent's own timeout may let the tool run. */
export const OWN_DEADLINE_SECONDS = 25;

export function parseWait(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= MAX_WAIT_SECONDS) return Number(text);
  throw new Error(`--wait takes a number of seconds from 0 to ${MAX_WAIT_SECONDS}, not ${JSON.stringify(text)}`);
}
