import { MAX_REQUEST_DEPTH } from "@gatehouse/protocol/limits";

/** Why a parsed request cannot be judged, whatever the policy. */
export const faultOfRequest = (request: unknown): string | undefined => findFault(request, 1);

function findFault(value: unknown, depth: number): string | undefined {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    return "a number beyond 2^53 would be rounded into another call; send it as a string";
  }
  if (typeof value !== "object" || value === null) return undefined;
  if (depth > MAX_REQUEST_DEPTH) return `the request is more than ${MAX_REQUEST_DEPTH} levels deep`;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    const fault = findFault(item, depth + 1);
    if (fault !== undefined) return fault;
  }
  return undefined;
}
