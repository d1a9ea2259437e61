import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as z from "zod";
import { CODING_AGENTS, type CodingAgentName } from "./agents.ts";
import { isObject } from "./event.ts";
import { OWN_DEADLINE_SECONDS } from "./timing.ts";

export type Installation = {
  runtime: CodingAgentName;
  /** An absolute path. */
  settingsFile: string;
  managed: boolean;
  /** The words that start `gatehouse`. */
  program: string[];
  /** An empty value clears the variable, and a missing one leaves it as it is. */
  env: Record<string, string | undefined>;
  waitSeconds: number;
};

const Hook = z.looseObject({ command: z.string().optional() });
/** Cursor lists its hooks one by one, and the others in groups. */
const Entries = z.array(Hook.extend({ hooks: z.array(Hook).optional() }));
type Entries = z.infer<typeof Entries>;

const SWITCHED_OFF = "no hook would run with this value; remove it";

const schemaFor = (events: string[]) =>
  z.looseObject({
    disableAllHooks: z.literal(false, SWITCHED_OFF).optional(),
    hooksConfig: z.looseObject({ enabled: z.literal(true, SWITCHED_OFF).optional() }).optional(),
    hooks: z.looseObject(Object.fromEntries(events.map((event) => [event, Entries.optional()]))).optional(),
  });

/** Adds the hook to a coding agent's settings file, in the place of an earlier one, and keeps all else. */
export function install(installation: Installation): void {
  const { runtime, settingsFile, managed, waitSeconds } = installation;
  const before = existsSync(settingsFile)
    ? new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(settingsFile))
    : "";
  const mark = ` hook ${runtime} --wait `;
  const timeoutSeconds = Math.ceil(waitSeconds) + OWN_DEADLINE_SECONDS + 5;
  const added = CODING_AGENTS[runtime].additions({ command: commandLine(installation, mark), timeoutSeconds, managed });

  // zod only checks, as its copy would put the keys in another order.
  const settings = JSON.parse(before.trim() || "{}");
  const [issue] = schemaFor(Object.keys(added.hooks)).safeParse(settings).error?.issues ?? [];
  if (issue) throw new Error(`${issue.path.join(".") || "the file"}: ${issue.message}`);

  for (const [key, value] of Object.entries(added.settings ?? {})) {
    // A user's own choice stands, but managed settings are there to close every way round the hook.
    if (managed || !(key in settings)) settings[key] = isObject(value) ? { ...settings[key], ...value } : value;
  }
  settings.hooks ??= {};
  for (const [event, entry] of Object.entries(added.hooks)) {
    settings.hooks[event] = [...without(mark, settings.hooks[event]), entry];
  }

  const text = `${JSON.stringify(settings, null, /^[ \t]+(?=")/m.exec(before)?.[0] ?? 2)}\n`;
  mkdirSync(dirname(settingsFile), { recursive: true });
  // Written in place, the file keeps its owner, its mode and any link to it.
  writeFileSync(settingsFile, before.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}

function without(mark: string, entries: Entries = []): Entries {
  const isOther = ({ command }: z.infer<typeof Hook>) => !command?.includes(mark);
  return entries.filter(isOther).flatMap((entry) => {
    if (!entry.hooks?.length) return [entry];
    const hooks = entry.hooks.filter(isOther);
    return hooks.length === 0 ? [] : [{ ...entry, hooks }];
  });
}

function commandLine({ settingsFile, program, env, waitSeconds }: Installation, mark: string): string {
  const assignments = Object.entries(env).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}=${quote(value)}`],
  );
  return `${[...assignments, ...program.map(quote)].join(" ")}${mark}${waitSeconds} --settings ${quote(settingsFile)}`;
}

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
