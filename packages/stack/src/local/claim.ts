// One supervisor to a home. Each contender appends a line, and the first that is still alive holds the claim.
// Unlike a lock file, this leaves no moment at which two can take over from one that was killed.
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Layout } from "../deployment/layout.ts";
import { makePrivateFolder } from "../deployment/private-files.ts";
import { type Identity, identify, isAlive } from "../processes/identity.ts";

export function holderOf({ claims }: Layout): Identity | undefined {
  const lines = existsSync(claims) ? readFileSync(claims, "utf8").matchAll(/^(\d+) (.+)$/gm) : [];
  return [...lines].map(([, pid, started = ""]) => ({ pid: Number(pid), started })).find(isAlive);
}

export const holdsClaim = (layout: Layout): boolean => holderOf(layout)?.pid === process.pid;

export function claim(layout: Layout): boolean {
  if (holderOf(layout)) return false;
  makePrivateFolder(layout.home);
  appendFileSync(layout.claims, `\n${process.pid} ${identify(process.pid)?.started}\n`, { mode: 0o600 });
  return holdsClaim(layout);
}

/** Resolves once the home has been removed or moved, after which `down` could not find this process. */
export async function claimLost(layout: Layout): Promise<void> {
  while (holdsClaim(layout)) await sleep(1000, undefined, { ref: false });
}

/** Gives up the claim, and with it the record of a running stack. */
export function release(layout: Layout): void {
  if (holdsClaim(layout)) for (const file of [layout.state, layout.claims]) rmSync(file, { force: true });
}
