// Checkpoints are signed after a commit, so the newest entries have none yet. The seal is an HMAC of the tree's
// head that is committed with them, so an auditor can tell them from entries that someone added with the database's
// rights alone. A signature would not do: a write that is rolled back would leave a signed fork behind.
import { createHmac } from "node:crypto";
import type { Checkpoint } from "@gatehouse/proofs/checkpoint";
import type { Signer } from "@gatehouse/proofs/keys";
import type { TreeHead } from "@gatehouse/proofs/paths";

export function sealOf({ origin, size, root }: Checkpoint, { privateKey }: Signer): string {
  const key = privateKey.export({ format: "der", type: "pkcs8" });
  return `${origin} ${createHmac("sha256", key).update(`seal\n${origin}\n${size}\n${root}`).digest("base64url")}`;
}

/** The origin under which one of the keys sealed this tree. */
export function sealedOrigin(seal: string | null, head: TreeHead, signers: readonly Signer[]): string | undefined {
  const origin = seal?.split(" ")[0] ?? "";
  return signers.some((signer) => sealOf({ ...head, origin }, signer) === seal) ? origin : undefined;
}
