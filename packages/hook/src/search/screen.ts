// The gate sees no disk. So the hook finds the files that a call reaches without naming them, and asks the gate which of
// those the policy guards.
import { basename } from "node:path";
import { GateError } from "@gatehouse/client/transport";
import type { GuardedReply } from "@gatehouse/protocol/guarded";
import { MAX_GUARDED_PATHS } from "@gatehouse/protocol/limits";
import type { Gate } from "../gate.ts";
import type { Reach } from "../reach.ts";
import { pathTest } from "./glob.ts";
import { stepsOf } from "./ignored.ts";
import { walk } from "./walk.ts";

const WALK_MS = 2000;
const ANSWER_MS = 10_000;
const NAMED_FILES = 8;

const NARROW =
  "Search a narrower folder or only some files (grep --include='*.ts', rg -g '*.ts', the search tool's glob), " +
  "or leave files out (grep --exclude=NAME --exclude-dir=NAME, rg -g '!NAME').";

export type Refusal = { why: string; files: string[] };

async function guardedAmong({ connection, task }: Gate, action: string, files: string[], bansOnly = false) {
  if (files.length === 0) return [];
  const ask = (paths: string[]) =>
    connection
      .request<GuardedReply>("guarded", { action, paths, task, bans_only: bansOnly }, ANSWER_MS)
      .catch(({ code, message }: GateError) => {
        throw new GateError(
          code,
          `The tool did not run, as Gatehouse could not check the files that it reaches: ${message}`,
        );
      });
  // A rule with no glob is tried only on the first batch, so that holds the files which most often have secrets.
  const isHidden = (file: string) => basename(file).startsWith(".");
  const ordered = [...files.filter(isHidden), ...files.filter((file) => !isHidden(file))];
  const { paths, globs } = await ask(ordered.slice(0, MAX_GUARDED_PATHS));
  if (ordered.length <= MAX_GUARDED_PATHS) return paths;

  const fold = (text: string) => text.normalize("NFKC").toLowerCase();
  const tests = globs.map((glob) => pathTest(fold(glob)));
  const likely = ordered.slice(MAX_GUARDED_PATHS).filter((file) => {
    const steps = stepsOf(fold(file));
    return tests.some((test) => test(steps));
  });
  for (let at = 0; at < likely.length && paths.length < NAMED_FILES; at += MAX_GUARDED_PATHS) {
    paths.push(...(await ask(likely.slice(at, at + MAX_GUARDED_PATHS))).paths);
  }
  return paths;
}

function refusal(guarded: string[], why: (files: string) => string): Refusal {
  const files = guarded.slice(0, NAMED_FILES);
  const list = files.map((file) => JSON.stringify(file)).join(", ");
  return { files, why: why(`${list}${guarded.length > files.length ? " and more" : ""}, which the policy guards`) };
}

/** Why the call must not run, if it reaches a guarded file that it does not name. */
export async function screenReach(gate: Gate, { unnamed, searches, cwd }: Reach): Promise<Refusal | undefined> {
  for (const [action, files] of Object.entries(unnamed)) {
    const guarded = await guardedAmong(gate, action, files);
    const advice = "Name the files that you need by their real paths.";
    if (guarded.length > 0) return refusal(guarded, (list) => `a link or a wildcard in it leads to ${list}. ${advice}`);
  }
  let leftMs = WALK_MS;
  for (const search of searches) {
    const startedAt = Date.now();
    const { files, whole } = walk(search, cwd, startedAt + leftMs);
    leftMs -= Date.now() - startedAt;
    // A name is a secret only where the policy bans the file outright.
    const guarded = await guardedAmong(gate, "fs:read", files, search.namesOnly);
    if (guarded.length > 0) return refusal(guarded, (list) => `the search would reach ${list}. ${NARROW}`);
    if (!whole && !search.namesOnly) {
      return {
        files: [],
        why: `${search.root} holds too many files to check for those that the policy guards. ${NARROW}`,
      };
    }
  }
  return undefined;
}
