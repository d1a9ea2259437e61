// Sorts the rules of some settings files by what they do, and notes each one that does not come out as it went in.
import { FIND_ACTIONS, FREE_TOOLS, PROTECTED_FILES, WORK_IN_PROJECT } from "./built-in.ts";
import { folderOf, PROJECT, pathsLike } from "./paths-of-rule.ts";
import type { Settings } from "./settings.ts";
import { checked, translateRule } from "./translate-rule.ts";
import { leftOut, patternsOf, type Selector, type Translation } from "./translation.ts";

/** `lost` is a restriction that the policy lacks. `left_out` only makes the policy stricter. */
export type Note = {
  readonly kind: "lost" | "left_out" | "changed";
  readonly file: string;
  readonly key: string;
  readonly rule: string;
  readonly why: string;
};

export type Carried = Record<"allow" | "ask" | "deny", Selector[]> & {
  /** Whether a call that no rule allows is put to a person. Otherwise it is denied. */
  readonly asks: boolean;
  readonly notes: Note[];
};

const KNOWN_KEYS = ["allow", "ask", "deny", "additionalDirectories", "defaultMode"];
const MODES = ["default", "manual", "acceptEdits", "dontAsk"];

/** Claude Code goes on enforcing these itself. */
const MODE_LOCKS = ["disableBypassPermissionsMode", "disableAutoMode"];

/** Restrictions that people put beside `permissions`, by mistake or from older versions. */
const STRAY_KEYS = ["deny", "ask", "disallowedTools", "ignorePatterns"];

/** A gitignore negation, which takes files out of the rules before it. */
const EXCEPTION = /^\s*(Read\(|Edit\()\s*!/;

const isEmpty = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);

function restrictionOf(list: "ask" | "deny", rule: string, { scope }: Settings): Translation {
  const { selectors, note } = translateRule(rule, "restriction", scope);
  if (list === "ask") return { selectors, note };
  return {
    note,
    selectors: selectors.map((each) => {
      // Claude Code does not let a file be changed that may not be read.
      if (each.where?.path) return each.action === "fs:read" ? { ...each, action: "fs:*" } : each;
      return each.when ? { ...each, message: `The settings deny ${rule.replace(/\s+/g, " ").slice(0, 200)}` } : each;
    }),
  };
}

/** Of several files, the last one's `defaultMode` counts. */
export function carryOver(files: readonly Settings[]): Carried {
  const mode = files.findLast(({ permissions }) => permissions.defaultMode)?.permissions.defaultMode;
  const inFolders = mode === "acceptEdits" ? ["fs:read", "fs:write"] : ["fs:read"];
  const allow = [...inFolders.map((action) => pathsLike(action, `${PROJECT}/**`)), ...FREE_TOOLS];
  const carried: Carried = { allow, ask: [], deny: [], asks: mode !== "dontAsk", notes: [] };

  for (const settings of files) {
    const { file, scope, permissions } = settings;
    const note = (kind: Note["kind"], key: string, rule: string, why: string) =>
      carried.notes.push({ kind, file, key, rule, why });
    function take(list: "allow" | "ask" | "deny", key: string, rule: string, { selectors, note: why }: Translation) {
      carried[list].push(...selectors);
      if (why) note(selectors.length > 0 ? "changed" : list === "allow" ? "left_out" : "lost", key, rule, why);
    }

    for (const list of ["deny", "ask"] as const) {
      for (const rule of permissions[list]) {
        if (!EXCEPTION.test(rule)) take(list, list, rule, restrictionOf(list, rule, settings));
        else note("left_out", list, rule, "a glob has no exceptions, so the rules before it hold for these files too");
      }
    }
    // Leaving out only the exception would grant what it takes away.
    const excepting = [...new Set(permissions.allow.flatMap((rule) => EXCEPTION.exec(rule)?.[1] ?? []))];
    for (const rule of permissions.allow) {
      const hasException = excepting.some((start) => rule.trim().startsWith(start));
      const why = "this tool's grants have an exception (!), which a glob cannot express";
      take("allow", "allow", rule, hasException ? leftOut(why) : translateRule(rule, "grant", scope));
    }
    for (const directory of permissions.additionalDirectories) {
      take(
        "allow",
        "additionalDirectories",
        directory,
        checked(directory, () => folderOf(directory, inFolders)),
      );
    }

    const { defaultMode } = permissions;
    if (defaultMode && !MODES.includes(defaultMode)) {
      const why =
        defaultMode === "plan"
          ? "plan mode stays with Claude Code, and the hook does not override it"
          : "the policy has no such mode, so a call that no rule allows needs a person";
      note("left_out", "defaultMode", defaultMode, why);
    } else if (defaultMode && defaultMode !== mode)
      note("left_out", "defaultMode", defaultMode, "a later file sets another");
    for (const [key, value] of Object.entries(permissions)) {
      if (KNOWN_KEYS.includes(key) || isEmpty(value) || /^(\/\/|[_$#]|comment)/.test(key)) continue;
      if (MODE_LOCKS.includes(key)) note("left_out", key, String(value), "keep it in Claude Code's settings");
      else note("lost", key, JSON.stringify(value), "this key is not imported, and it may restrict something");
    }
    for (const key of STRAY_KEYS.filter((stray) => !isEmpty(settings[stray]))) {
      note("lost", key, JSON.stringify(settings[key]), "it stands outside permissions; move its rules in there");
    }
  }

  if (allow.some(({ action }) => action === "exec:shell")) allow.push(WORK_IN_PROJECT);
  if (allow.some(({ action }) => action === "fs:write")) carried.ask.push(...PROTECTED_FILES);
  const commands = allow.filter(({ where }) => where?.command).flatMap(patternsOf);
  if (commands.some((command) => /^(\S*\/)?find .*\*$/.test(command))) carried.ask.push(FIND_ACTIONS);
  return carried;
}
