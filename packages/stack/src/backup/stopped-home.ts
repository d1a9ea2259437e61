import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Layout } from "../deployment/layout.ts";
import { claim, release } from "../local/claim.ts";
import { refuseForeignHome } from "../local/foreign-home.ts";
import { endOrphans } from "../local/stop.ts";
import { SetupError } from "../setup-error.ts";

/** The start of the name of each folder in which a restore keeps what it replaced. */
export const REPLACED = "before-restore-";

/** The names in a home that make up its deployment: all but the logs, and what running it or restoring it leaves. */
export function contentsOf({ home, logs, state, claims, unpacking, swapping }: Layout): string[] {
  const others = [logs, state, claims, unpacking, swapping];
  return readdirSync(home).filter((name) => !name.startsWith(REPLACED) && !others.includes(join(home, name)));
}

/** Runs `work` while no process writes to the home and none can start. */
export async function whileStopped<Result>(layout: Layout, work: () => Promise<Result>): Promise<Result> {
  refuseForeignHome(layout, 'Use the database\'s own tools: see "Backup and restore" in docs/operations.md.');
  if (!claim(layout)) throw new SetupError(`A stack is running in ${layout.home}. Run \`gatehouse down\` first.`);
  try {
    await endOrphans(layout);
    return await work();
  } finally {
    release(layout);
  }
}
