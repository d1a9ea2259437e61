import { createHmac, createSecretKey, hkdfSync } from "node:crypto";
import type { Charge } from "@gatehouse/protocol/state";

/**
 * Gives the function that keys the hash of a charge's `by` values, so that neither Postgres nor the ledger is a way to
 * test guesses at them. Each hash starts with the key's id, which shows when the key has been replaced.
 */
export function chargeKeyer(secret: string): (charge: Charge) => Charge {
  const derive = (purpose: string, bytes: number) =>
    Buffer.from(hkdfSync("sha256", secret, "", `gatehouse budgets: ${purpose}`, bytes));
  const [id, key] = [derive("key id", 3).toString("base64url"), createSecretKey(derive("key", 32))];
  return (charge) => {
    if (charge.hash === undefined) return charge;
    const keyed = createHmac("sha256", key).update(`${charge.budget} ${charge.hash}`).digest("base64url");
    return { ...charge, hash: `${id}.${keyed.slice(0, 22)}` };
  };
}
