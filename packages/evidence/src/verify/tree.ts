// Recomputes the tree, and compares it with the stored nodes and with every checkpoint.

import type { FrameOf } from "@gatehouse/ledger/bundle";
import { isSignedBy, parseCheckpoint, type SignedCheckpoint } from "@gatehouse/proofs/checkpoint";
import { type Hash, toBase64 } from "@gatehouse/proofs/hashes";
import type { Verifier } from "@gatehouse/proofs/keys";
import { append, emptyTree, rootOf, type TreeNode } from "@gatehouse/proofs/tree";
import type { Problems } from "./problems.ts";

type Claim = { readonly checkpoint: SignedCheckpoint; readonly source: string };
export type SavedCheckpoint = Claim;

/** A recovery entry at `index` gave up the checkpoints of `origin` that reach beyond it. */
export type Abandonment = { readonly origin: string; readonly index: number };

export function treeCheck(keys: readonly Verifier[], saved: readonly SavedCheckpoint[], problems: Problems) {
  const tree = emptyTree();
  const storedNodes = new Map<string, string>();
  const newNodes: TreeNode[] = [];
  const claims = new Map<number, Claim[]>();
  const unknownSigners = new Set<string>();
  /** Of each origin, the first checkpoint that does not fit, and the size of the last that did. */
  const broken = new Map<string, Claim & { readonly from: number }>();
  let signed: SignedCheckpoint | undefined;
  let nodeProblem: { index: number; message: string } | undefined;

  function expect(claim: Claim): void {
    const { checkpoint, source } = claim;
    if (isSignedBy(checkpoint, keys)) {
      if (checkpoint.size > 0) claims.set(checkpoint.size, [...(claims.get(checkpoint.size) ?? []), claim]);
      return;
    }
    const signers = checkpoint.signatures.map(({ name, bytes }) => `${name}+${bytes.toString("hex", 0, 4)}`).join(", ");
    if (unknownSigners.size < unknownSigners.add(signers).size) {
      const message = `${source} has no valid signature of a pinned key; it names ${signers}`;
      problems.add("checkpoint", null, message);
    }
  }
  saved.forEach(expect);

  function stored({ size, note }: FrameOf<"checkpoint">): void {
    const source = `the ledger's checkpoint of ${size} entries`;
    try {
      const checkpoint = parseCheckpoint(note);
      if (checkpoint.size === size) expect({ checkpoint, source });
      else problems.add("checkpoint", null, `${source} is one of ${checkpoint.size}`);
    } catch (error) {
      problems.add("checkpoint", null, `${source} cannot be read: ${(error as Error).message}`);
    }
  }

  function mismatch(claim: Claim): void {
    if (!broken.has(claim.checkpoint.origin))
      broken.set(claim.checkpoint.origin, { ...claim, from: signed?.size ?? 0 });
  }

  function leaf(hash: Hash): void {
    append(tree, hash, newNodes);
    for (let node = newNodes.shift(); node !== undefined; node = newNodes.shift()) {
      const [key, index] = [`${node.height}/${tree.size}`, tree.size - 2 ** node.height];
      if (storedNodes.get(key) !== toBase64(node.hash)) {
        nodeProblem ??= { index, message: `entries ${index} to ${tree.size - 1} do not give the node stored for them` };
      }
      storedNodes.delete(key);
    }
    const due = claims.get(tree.size);
    if (due === undefined) return;
    claims.delete(tree.size);
    const root = rootOf(tree);
    for (const claim of due) if (claim.checkpoint.root !== root) mismatch(claim);
    signed = due.findLast((claim) => claim.checkpoint.root === root)?.checkpoint ?? signed;
  }

  function finish(abandonments: readonly Abandonment[]): SignedCheckpoint | undefined {
    for (const [, due] of [...claims].sort(([a], [b]) => a - b)) due.forEach(mismatch);
    if (nodeProblem) problems.add("tree", nodeProblem.index, nodeProblem.message);
    else if (storedNodes.size > 0)
      problems.add("tree", tree.size, `the tree has nodes beyond its ${tree.size} entries`);

    for (const { checkpoint, source, from } of broken.values()) {
      const { origin, size } = checkpoint;
      if (abandonments.some((given) => given.origin === origin && size > given.index)) continue;
      if (size > tree.size) {
        problems.add("tree", tree.size, `the ledger ends at ${tree.size} entries, and ${source} has ${size}`);
      } else {
        problems.add("tree", from, `an entry from ${from} to ${size - 1} is not the one signed in ${source}`);
      }
    }
    const covered = signed?.size ?? 0;
    if (covered < tree.size && !problems.has("tree")) {
      problems.add("checkpoint", covered, `no checkpoint of a pinned key covers the entries from ${covered}`);
    }
    return signed;
  }

  return {
    leaf,
    stored,
    finish,
    node: ({ height, size, hash }: FrameOf<"node">) => storedNodes.set(`${height}/${size}`, hash),
    size: () => tree.size,
  };
}
