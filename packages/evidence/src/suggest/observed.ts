// What one observed agent did without a grant.
import type { Call } from "@gatehouse/policy/call";
import type { PastCall } from "../review/rerun.ts";
import { argumentsOf } from "./arguments.ts";
import { entryOf, type Room } from "./room.ts";
import { addCall, BYTES_PER_USAGE, openUsage, type Usage } from "./usage.ts";

const MAX_ACTIONS = 1000;
/** With less room than this, a pattern may just have been turned away. */
const FULL_BYTES = 4096;

/** `overflow` counts the calls that are not remembered. `actions` is undefined once the agent is given up. */
export type Observed = { actions: Map<string, Usage> | undefined; bytes: number; overflow: number };

export const openObserved = (): Observed => ({ actions: new Map(), bytes: 0, overflow: 0 });

export function addUngranted(seen: Observed, past: PastCall, { action, args, part, nowMs }: Call, room: Room): void {
  const { actions } = seen;
  const before = room.left;
  const usage = actions && entryOf(actions, action, { room, most: MAX_ACTIONS, bytes: BYTES_PER_USAGE }, openUsage);
  if (usage) addCall(usage, past.erased ? undefined : argumentsOf(action, args, past.vars, part), nowMs, room);
  else seen.overflow++;
  seen.bytes += before - room.left;
  if (actions === undefined || room.left >= FULL_BYTES) return;
  // Whole drafts for some agents are worth more than a part of each, so this one gives its room to the others.
  for (const { calls } of actions.values()) seen.overflow += calls;
  room.left += seen.bytes;
  seen.actions = undefined;
}
