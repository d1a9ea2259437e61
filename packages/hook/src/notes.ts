// What one run of the hook leaves for a later one. A note may be missing, as in a read-only home.
import { mkdirSync, readdirSync, readFileSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { digest } from "@gatehouse/protocol/digest";

/** Longer than a conversation's task lives. */
const KEPT_MS = 2 * 24 * 3_600_000;

/** Not the temporary folder, which agents may write to. */
export function notesFolder({ XDG_STATE_HOME: named = "" } = process.env): string {
  return join(isAbsolute(named) ? named : join(homedir(), ".local", "state"), "gatehouse-hook");
}

function fileOf(key: unknown[]): string {
  const { GATEHOUSE_NATS_URL: url, GATEHOUSE_CREDS: creds, GATEHOUSE_AGENT_TOKEN: token } = process.env;
  return join(notesFolder(), digest(JSON.stringify([url, creds, token, ...key])));
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const readNote = <Note>(key: unknown[]): Note | undefined =>
  attempt(() => JSON.parse(readFileSync(fileOf(key), "utf8")));

export const removeNote = (key: unknown[]): void => attempt(() => unlinkSync(fileOf(key)));

export const writeNote = (key: unknown[], note: object): void =>
  attempt(() => {
    mkdirSync(notesFolder(), { recursive: true, mode: 0o700 });
    writeFileSync(fileOf(key), JSON.stringify(note));
  });

export function removeOldNotes(): void {
  for (const name of attempt(() => readdirSync(notesFolder())) ?? []) {
    const file = join(notesFolder(), name);
    attempt(() => Date.now() - statSync(file).mtimeMs > KEPT_MS && unlinkSync(file));
  }
}
