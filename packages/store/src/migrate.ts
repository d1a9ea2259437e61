import { type Migration, Migrator } from "kysely";
import { openDatabase } from "./database.ts";
import { governance } from "./migrations/001-governance.ts";
import { ledger } from "./migrations/002-ledger.ts";
import { subjectIndex } from "./migrations/003-subject-index.ts";
import { gateSecrets } from "./migrations/004-gate-secrets.ts";
import { searchIndex } from "./migrations/005-search-index.ts";
import { tasks } from "./migrations/006-tasks.ts";
import { snapshots } from "./migrations/007-snapshots.ts";

const MIGRATIONS: Record<string, Migration> = {
  "001-governance": governance,
  "002-ledger": ledger,
  "003-subject-index": subjectIndex,
  "004-gate-secrets": gateSecrets,
  "005-search-index": searchIndex,
  "006-tasks": tasks,
  "007-snapshots": snapshots,
};

/** Brings the schema up to date as its owner, and gives the names of the migrations that ran. */
export async function migrate(ownerUrl: string): Promise<string[]> {
  const { db, close } = openDatabase(ownerUrl, { max: 1 });
  try {
    const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
    const { error, results = [] } = await migrator.migrateToLatest();
    if (error) throw error;
    return results.map((result) => result.migrationName);
  } finally {
    await close();
  }
}
