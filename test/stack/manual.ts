import { readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { findOrInstall } from "@gatehouse/stack/programs/find";
import { POSTGRES } from "@gatehouse/stack/programs/servers";
import { examples, inRepository, runShell } from "../harness/manual.ts";

const PAGE = "docs/operations.md";
export const MANUAL = readFileSync(inRepository(PAGE), "utf8");

/** With the client programs of the Postgres that the tests run on the PATH. */
export async function runExample(
  heading: string,
  index: number,
  cwd: string,
  env: NodeJS.ProcessEnv,
  edit = (script: string) => script,
) {
  const postgres = await findOrInstall(POSTGRES, console.error);
  const PATH = [postgres.folder, process.env.PATH].join(delimiter);
  return runShell(edit(examples(PAGE, "sh", heading)[index]), cwd, { ...postgres.env, PATH, ...env });
}
