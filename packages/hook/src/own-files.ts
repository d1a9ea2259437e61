import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { CODING_AGENTS, managedFileOf, userFolderOf } from "./agents.ts";
import type { HookEvent } from "./event.ts";
import { notesFolder } from "./notes.ts";
import { fold, isWithin, placesOf } from "./paths.ts";
import type { Reach } from "./reach.ts";

/** What an agent could use to get round the hook. Each list holds absolute paths, links followed. */
export type OwnFiles = {
  /** Neither read nor changed. */
  secrets: string[];
  /** Read, but not changed: settings, and the hook's own code and notes. */
  fixed: string[];
};

const AGENTS = Object.values(CODING_AGENTS);
const SETTINGS_FILES = new Set(
  AGENTS.flatMap(({ folder, settingsFiles }) => settingsFiles.map((file) => `${folder}/${file}`)),
);

export function ownFiles(
  { project }: Pick<HookEvent, "project">,
  settingsFile: string | undefined,
  program: string,
): OwnFiles {
  const { env } = process;
  const places = (...paths: (string | undefined)[]) =>
    paths.flatMap((path) => (path ? placesOf(path, process.cwd()) : []));
  const settings = AGENTS.flatMap((agent) => [
    ...[userFolderOf(agent, env), join(project, agent.folder)].flatMap((folder) =>
      agent.settingsFiles.map((file) => join(folder, file)),
    ),
    dirname(managedFileOf(agent)),
  ]);
  return {
    secrets: places(env.GATEHOUSE_CREDS, env.GATEHOUSE_HOME, join(homedir(), ".gatehouse")),
    fixed: places(settingsFile, program, env.GATEHOUSE_NATS_CA, notesFolder(), ...settings),
  };
}

const isAgentFolder = (path: string) => AGENTS.some(({ folder }) => folder === basename(path).toLowerCase());

/** Such a file can switch hooks off in whichever folder a conversation starts next. */
const isSettingsFile = (path: string) => SETTINGS_FILES.has(path.toLowerCase().split("/").slice(-2).join("/"));

/** Finds the file or folder that a path lies in. A call may name many thousands, so each is folded once. */
function inside(files: string[]): (path: string) => string | undefined {
  const folded = files.map(fold);
  return (path) => {
    const place = fold(path);
    return files[folded.findIndex((file) => place.startsWith(file))];
  };
}

const firstOf = (paths: string[], find: (path: string) => string | undefined): string | undefined => {
  const path = [...new Set(paths)].find(find);
  return path && find(path);
};

/** The first of the hook's own files that a call could reveal or change. */
export function touchedOwnFile(reach: Reach, own: () => OwnFiles): { file: string; advice: string } | undefined {
  const { read, written, handed, readTrees, writtenTrees } = reach;
  if (read.length + written.length + handed.length + readTrees.length === 0) return undefined;
  const { secrets, fixed } = own();
  const inFixed = inside(fixed);
  const above = (files: string[]) => (path: string) => files.find((file) => isWithin(file, path));

  const secret =
    firstOf([...read, ...written, ...handed, ...readTrees], inside(secrets)) ??
    firstOf([...readTrees, ...writtenTrees], above(secrets));
  if (secret)
    return {
      file: secret,
      advice: "Leave it alone; if the call only searches a folder above it, search a narrower one.",
    };

  const changed =
    firstOf([...written, ...handed], (path) => (isSettingsFile(path) ? path : inFixed(path))) ??
    firstOf(writtenTrees, (path) =>
      isAgentFolder(path) ? path : fixed.find((file) => isWithin(file, path) && existsSync(file)),
    );
  if (changed)
    return { file: changed, advice: "You may read it with cat or the file tools. Ask the user to make any change." };
  return undefined;
}
