import {
  countKeysAtMost,
  MALFORMED,
  MALFORMED_CALL,
  type Malformation,
  malformationOf,
} from "@gatehouse/protocol/json-text";
import { MAX_REQUEST_DEPTH } from "@gatehouse/protocol/limits";

type Tally = { keys: number; hasLargeNumber: boolean };

/**
 * Why a parsed request cannot be judged, whatever the policy. A repeated key and a rounded integer show only in the
 * `text` that it was parsed from.
 */
export function faultOfRequest(request: unknown, text?: string): string | undefined {
  const tally: Tally = { keys: 0, hasLargeNumber: false };
  const fault = findFault(request, 1, tally) ?? reportedFault(request);
  if (fault !== undefined || text === undefined) return fault;
  if (!tally.hasLargeNumber && tally.keys === countKeysAtMost(text)) return undefined;
  const malformation = malformationOf(text);
  return malformation && MALFORMED[malformation];
}

/** What an enforcement point found wrong with a call that it could not pass on. */
function reportedFault(request: unknown): string | undefined {
  const { action, args } = (request ?? {}) as { action?: unknown; args?: { malformation?: unknown } };
  const name = action === MALFORMED_CALL ? args?.malformation : undefined;
  return typeof name === "string" && Object.hasOwn(MALFORMED, name) ? MALFORMED[name as Malformation] : undefined;
}

function findFault(value: unknown, depth: number, tally: Tally): string | undefined {
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    tally.hasLargeNumber = true;
    return Number.isFinite(value) ? undefined : MALFORMED.infinite_number;
  }
  if (typeof value !== "object" || value === null) return undefined;
  if (depth > MAX_REQUEST_DEPTH) return `the request is more than ${MAX_REQUEST_DEPTH} levels deep`;
  const items = Array.isArray(value) ? value : Object.values(value);
  if (items !== value) tally.keys += items.length;
  for (const item of items) {
    const fault = findFault(item, depth + 1, tally);
    if (fault !== undefined) return fault;
  }
  return undefined;
}
