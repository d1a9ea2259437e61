import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { BadFiles, describeProblem } from "@gatehouse/policy-files/problem";
import { type PolicyFiles, readPolicy } from "@gatehouse/policy-files/read";
import type { Source } from "@gatehouse/policy-files/yaml-file";
import type { Remark } from "@gatehouse/protocol/api/policy";
import { MAX_APPLY_BYTES } from "@gatehouse/protocol/limits";
import { Failure } from "../failure.ts";

const MAX_SHOWN = 20;

/** A folder stands for the policy files in and beneath it, hidden ones aside. */
async function filesAt(path: string, named: boolean): Promise<string[]> {
  if (path === "-" || !(await stat(path)).isDirectory()) return named || /\.(ya?ml|json)$/i.test(path) ? [path] : [];
  const names = (await readdir(path)).filter((name) => !name.startsWith(".")).sort();
  const files = (await Promise.all(names.map((name) => filesAt(join(path, name), false)))).flat();
  if (named && files.length === 0) throw new Failure("usage", `${path} holds no .yaml, .yml or .json file.`);
  return files;
}

/** `-` is standard input. */
export async function readTexts(files: readonly string[]): Promise<Source[]> {
  const sources: Source[] = [];
  let bytes = 0;
  for (const file of files) {
    const chunks: Buffer[] = [];
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      bytes += chunk.length;
      if (bytes > MAX_APPLY_BYTES) {
        throw new Failure("usage", `With ${file}, the files are over the limit of ${MAX_APPLY_BYTES / 2 ** 20} MiB.`);
      }
      chunks.push(chunk);
    }
    try {
      sources.push({ file, text: new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)) });
    } catch {
      throw new Failure("usage", `${file} is not UTF-8 text. Save it as UTF-8.`);
    }
  }
  return sources;
}

export async function readPolicyFiles(paths: readonly string[]): Promise<PolicyFiles> {
  const files = (await Promise.all(paths.map((path) => filesAt(path, true)))).flat();
  const sources = await readTexts(files);
  return namingFiles(() => readPolicy(sources));
}

/** Runs work that may find mistakes in files, which are the user's to mend. */
export function namingFiles<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof BadFiles ? new Failure("usage", error.message) : error;
  }
}

export function describeRemarks(files: PolicyFiles, remarks: readonly Remark[]): string[] {
  const lines = remarks.slice(0, MAX_SHOWN).map((remark) => {
    const problem = files.locate(remark);
    return problem ? describeProblem(problem) : `In the running policy: ${remark.cause}. Fix: ${remark.fix}.`;
  });
  return remarks.length > MAX_SHOWN ? [...lines, `… and ${remarks.length - MAX_SHOWN} more.`] : lines;
}

export function refuseProblems(files: PolicyFiles, problems: readonly Remark[]): void {
  if (problems.length > 0) throw new Failure("usage", describeRemarks(files, problems).join("\n"));
}
