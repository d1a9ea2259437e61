import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { toYaml } from "@gatehouse/policy-files/write";
import { Name } from "@gatehouse/protocol/names";
import { EXIT, Failure } from "../failure.ts";
import { plain, print } from "../output.ts";
import { readTexts } from "../policy/files.ts";
import { carryOver, type Note } from "./carry-over.ts";
import { toDocuments } from "./documents.ts";
import type { Scope } from "./paths-of-rule.ts";
import { reportLines } from "./report.ts";
import { readSettings, type Settings } from "./settings.ts";

/** Below the most that one definition may hold, so that the result can be applied. */
const MAX_POLICY_BYTES = 900 * 1024;

type Imported = { readonly policy: string; readonly notes: readonly Note[] };

export function toPolicyFile(agent: string, files: readonly Settings[]): Imported {
  const carried = carryOver(files);
  const documents = toYaml(toDocuments(agent, carried));
  if (Buffer.byteLength(documents) > MAX_POLICY_BYTES) {
    throw new Failure("usage", `The rules make a policy of over ${MAX_POLICY_BYTES / 1024} KiB. Import fewer of them.`);
  }
  const header = [
    ...files.map(({ file, scope }) => plain(`Imported from ${file}, as Claude Code's ${scope} settings.`)),
    "What the settings allow stands under tools, as the entries that are reversible.",
    "",
    ...reportLines(carried.notes),
  ];
  return { policy: `${header.map((line) => `# ${line}`.trimEnd()).join("\n")}\n${documents}`, notes: carried.notes };
}

function scopeOf(file: string): Scope {
  const userFolder = process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude");
  return dirname(resolve(file)) === resolve(userFolder) ? "user" : "project";
}

type Options = { agent: string; scope?: Scope | undefined; json?: boolean };

export async function importClaudeCode(paths: string[], options: Options): Promise<void> {
  const { error } = Name.safeParse(options.agent);
  if (error) throw new Failure("usage", `--agent: ${error.issues[0]?.message}.`);
  const files = (await readTexts(paths)).map((source) => readSettings(source, options.scope ?? scopeOf(source.file)));
  const { policy, notes } = toPolicyFile(options.agent, files);
  const ok = notes.every(({ kind }) => kind !== "lost");
  print(options, { ok, policy, notes }, () => policy.trimEnd().split("\n"));
  if (!options.json) console.error(reportLines(notes).join("\n"));
  if (!ok) process.exitCode = EXIT.negative;
}
