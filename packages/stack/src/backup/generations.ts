// Notices a home that was copied back. Each start and each stop gives the home a higher number, and the machine
// remembers the highest outside the home. A home with a lower one is a copy from before.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Restore } from "@gatehouse/protocol/events/deployment";
import { messageOf } from "@gatehouse/service/failure";
import * as z from "zod";
import type { Layout } from "../deployment/layout.ts";
import { readJson, writeJson } from "../deployment/private-files.ts";

const Generation = z.object({ generation: z.int() });
/**
 * A copy of a running home has the same number as the home itself until that stops, and a killed stack never does.
 * So while it runs, the machine also remembers the change time of the number's file, which no copy can keep.
 */
const Remembered = Generation.extend({ running_ctime_ms: z.number().optional() });

/** `account` is the deployment's NATS account, which no rotation changes. */
export function keepGenerations(layout: Layout, stateFolder: string, account: string, say: (line: string) => void) {
  const memory = join(stateFolder, `${account}.json`);
  const ctimeMs = () => statSync(layout.generation).ctimeMs;
  const own = () => readJson(layout.generation, Generation)?.generation ?? 0;

  function isCopy(): boolean {
    const seen = readJson(memory, Remembered);
    if (seen === undefined || own() > seen.generation) return false;
    return own() < seen.generation || (seen.running_ctime_ms !== undefined && seen.running_ctime_ms !== ctimeMs());
  }

  function advance(running: boolean): void {
    try {
      const generation = Math.max(own(), readJson(memory, Remembered)?.generation ?? 0) + 1;
      // The home first: after a crash between the two, it is ahead of the memory and not taken for a copy.
      writeJson(layout.generation, { generation });
      writeJson(memory, { generation, running_ctime_ms: running ? ctimeMs() : undefined });
    } catch (error) {
      say(`If this home is copied back, that may go unnoticed: ${messageOf(error)}. Is XDG_STATE_HOME writable?`);
    }
  }

  return {
    starting(): void {
      if (!existsSync(layout.pendingRestore) && isCopy()) {
        say(`This machine has run a later state of the stack in ${layout.home}, so this is a copy from before.`);
        writeJson(layout.pendingRestore, { source: "copied_home" } satisfies Restore);
      }
      advance(true);
    },
    stopped: () => advance(false),
  };
}
