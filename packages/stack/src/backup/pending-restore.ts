// A home with a pending restore starts no service until governance's history has the restore and its freeze.
import { existsSync, rmSync } from "node:fs";
import { Restore } from "@gatehouse/protocol/events/deployment";
import type { Layout } from "../deployment/layout.ts";
import { readJson } from "../deployment/private-files.ts";
import { run } from "../programs/run.ts";
import { SetupError } from "../setup-error.ts";

export const AFTER_A_RESTORE =
  "Every agent is frozen, and no approval is open. Tasks and standing approvals have ended, and budgets count as full: see `gatehouse budgets list`. Repeat the revokes, removals and rotations made since the copy was taken, then run `gatehouse unfreeze --all`.";

export const readPendingRestore = ({ pendingRestore }: Layout): Restore | undefined =>
  readJson(pendingRestore, Restore);

/** Needs both servers running. This process must be the `gatehouse` command. */
export async function recordPendingRestore(layout: Layout, natsUrl: string, say: (line: string) => void) {
  if (!existsSync(layout.pendingRestore)) return;
  const env = { GATEHOUSE_HOME: layout.home, GATEHOUSE_NATS_URL: natsUrl, GATEHOUSE_NATS_CA: undefined };
  await run(process.execPath, [process.argv[1] as string, "restore", "--record"], { env }).catch((error) => {
    throw new SetupError(
      `The restore could not be recorded, so no service was started. ${error.stderr}`,
      "unreachable",
    );
  });
  rmSync(layout.pendingRestore);
  say(`This stack was restored. ${AFTER_A_RESTORE}`);
}
