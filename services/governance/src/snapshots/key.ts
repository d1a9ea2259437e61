import { hash, hkdfSync } from "node:crypto";

/** `id` names the row of the snapshots that this key authenticates, and says nothing about the key. */
export type SnapshotKey = { readonly id: string; readonly bytes: Uint8Array };

/**
 * `code` is the bundle that folds events and encodes the result. With it in the key, a build never trusts a snapshot
 * that other code folded, and nobody has to remember to raise a version number.
 */
export function deriveSnapshotKey(secret: string, code: string | Buffer): SnapshotKey {
  const derive = (purpose: string, bytes: number) =>
    Buffer.from(hkdfSync("sha256", secret, hash("sha256", code), `gatehouse snapshots: ${purpose}`, bytes));
  return { id: derive("key id", 8).toString("hex"), bytes: derive("key", 32) };
}
