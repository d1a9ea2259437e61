// Whether a stored tree is one that the auditor may extend and sign.

import type { Checkpoint } from "@gatehouse/proofs/checkpoint";
import type { Signer } from "@gatehouse/proofs/keys";
import { provesConsistency, type TreeHead } from "@gatehouse/proofs/paths";
import { MissingNodes, proveConsistency } from "@gatehouse/proofs/tiles";
import { type Queries, tilesOf } from "./blocks.ts";
import { sealedOrigin } from "./seal.ts";

/** What only the auditor holds, and not the database: its signing keys and its folder of saved checkpoints. */
export type Custody = { readonly signers: readonly [Signer, ...Signer[]]; readonly folder: string };

/** `problem` says why the tree is not trusted. `forked` is the saved checkpoint that it does not extend. */
export type Standing = { readonly origin: string; readonly problem?: string; readonly forked?: Checkpoint };

export const haltedBecause = (cause: string): string =>
  `The auditor writes and signs nothing, because ${cause}. Run \`gatehouse audit verify\`, then see "Recovery" in docs/audit.md.`;

export async function extendsHead(sql: Queries, head: TreeHead, old: TreeHead): Promise<boolean> {
  if (old.size > head.size) return false;
  try {
    return provesConsistency(await proveConsistency(tilesOf(sql), old.size, head.size), old, head);
  } catch (error) {
    if (error instanceof MissingNodes) return false;
    throw error;
  }
}

export async function standingOf(
  sql: Queries,
  { head, seal, saved }: { head: TreeHead; seal: string | null; saved: Checkpoint | undefined },
  { signers }: Custody,
): Promise<Standing> {
  const sealed = sealedOrigin(seal, head, signers);
  const origin = sealed ?? saved?.origin ?? signers[0].name;
  if (saved !== undefined && !(await extendsHead(sql, head, saved))) {
    const cause = `the ledger's ${head.size} entries do not extend its saved checkpoint of ${saved.size}`;
    return { origin, forked: saved, problem: haltedBecause(cause) };
  }
  if (sealed === undefined && head.size > (saved?.size ?? 0)) {
    const cause = `the entries from ${saved?.size ?? 0} were changed, or were not written with one of its keys`;
    return { origin, problem: haltedBecause(cause) };
  }
  return { origin };
}
