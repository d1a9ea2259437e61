import { backUp } from "@gatehouse/stack/backup/backup";
import { AFTER_A_RESTORE, readPendingRestore } from "@gatehouse/stack/backup/pending-restore";
import { restoreBackup } from "@gatehouse/stack/backup/restore";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { Failure } from "../failure.ts";
import { gatehouseHome } from "../home.ts";
import { print } from "../output.ts";
import { asKeyHolder } from "./key-holder.ts";

type Options = { json?: boolean; record?: boolean };

export async function backup(file: string, options: Options): Promise<void> {
  const made = await backUp(layoutOf(gatehouseHome()), file);
  print(options, made, () => `Wrote ${made.file}. It holds every key of the stack, so keep it as a secret.`);
}

async function record(options: Options): Promise<void> {
  const { runRestore } = await import("@gatehouse/governance/recovery/commands");
  const restored = readPendingRestore(layoutOf(gatehouseHome())) ?? { source: "database" };
  const result = await asKeyHolder((env) => runRestore(env, restored));
  print(options, result, () => [
    `The restore is recorded. Later events taken from the stream: ${result.recovered_events}. Gates cancelled: ${result.cancelled_gates}.`,
    AFTER_A_RESTORE,
  ]);
}

export async function restore(file: string | undefined, options: Options): Promise<void> {
  if ((file === undefined) !== Boolean(options.record)) {
    throw new Failure("usage", "Give either a file that `gatehouse backup` wrote, or --record.");
  }
  if (file === undefined) return record(options);
  const layout = layoutOf(gatehouseHome());
  const { backup_at, replaced } = await restoreBackup(layout, file);
  print(options, { home: layout.home, backup_at, replaced: replaced ?? null }, () => [
    `${layout.home} holds the backup of ${backup_at}.`,
    ...(replaced ? [`What it held before, with any later ledger entries, is kept in ${replaced}.`] : []),
    "Run `gatehouse up`. The stack starts with every agent frozen and no approval open.",
  ]);
}
