import { randomUUID } from "node:crypto";

/** Such as `HG-4F7A2B9C01D3E5F6`. It takes the 64 bits of a UUID that are wholly random, which Node makes in bulk. */
export function newId(prefix: "HG" | "TK" | "SA"): string {
  const uuid = randomUUID();
  return `${prefix}-${uuid.slice(0, 8)}${uuid.slice(-8)}`.toUpperCase();
}
