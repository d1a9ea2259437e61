// The inside of `Read(…)` and `Edit(…)`: a gitignore pattern, whose start says which folder it is relative to.
import { posix } from "node:path";
import { type Effect, leftOut, type Selector, type Translation } from "./translation.ts";

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: this is how a glob names a task's var
export const PROJECT = "${task.project}";
const HOME = "${task.home}";
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: see above

/** Whose settings a file holds, which decides what a path with one leading slash is relative to. */
export type Scope = "project" | "user";

export const pathsLike = (action: string, ...glob: string[]): Selector => ({ action, where: { path: { glob } } });

/** Gitignore has no braces, variables or groups, and its `**` is a `*` unless it is a whole step. */
const toGlobStep = (step: string): string =>
  step === "**"
    ? step
    : step.replace(/\\(.)|\[[^\]]+\]|\*+|[{}[$%<(|~]/g, (found, escaped?: string) => {
        if (escaped !== undefined) return /\w/.test(escaped) ? escaped : found;
        return found.startsWith("*") ? "*" : found.length > 1 ? found : `\\${found}`;
      });

/** On macOS these folders are links, and Claude Code also restricts the place that they lead to. */
const withRealPlace = (glob: string): string[] =>
  /^\/(etc|tmp|var)\//.test(glob) ? [glob, `/private${glob}`] : [glob];

function anchorOf(pattern: string, scope: Scope, effect: Effect): { folder: string; rest: string } {
  if (pattern.startsWith("//")) return { folder: "", rest: pattern };
  if (/^~(\/|$)/.test(pattern)) return { folder: HOME, rest: pattern.slice(1) };
  if (pattern.startsWith("/")) return { folder: scope === "user" ? `${HOME}/.claude` : PROJECT, rest: pattern };
  // A bare name matches at any depth. In a restriction so does a lone folder, and `./name` is read that way to be safe.
  const anyDepth = effect === "grant" ? /^(?!\.\/?$)[^/]+\/?$/ : /^(\.\/)?[^/]+(\/|\/\*\*)?$/;
  return { folder: PROJECT, rest: anyDepth.test(pattern) ? `**/${pattern}` : pattern };
}

export function pathsOfRule(action: string, pattern: string, effect: Effect, scope: Scope): Translation {
  if (/^[A-Za-z]:[\\/]|^[.~]\\/.test(pattern)) return leftOut("it is a Windows path; write it as //c/folder/**");
  const { folder, rest } = anchorOf(pattern, scope, effect);
  const steps = rest.split("/").filter((step) => step !== "" && step !== ".");
  if (steps.includes("..")) return leftOut("a glob cannot hold a .. step; write the absolute path, after //");
  if (/^\$(\{|[A-Z])/.test(pattern)) return leftOut("nothing fills in its variable; start it with ~/, ./ or //");

  // A pattern that matches a folder covers what is in it. A grant such as `src/*` is kept to the one level.
  const last = steps.at(-1) ?? "";
  const beneath = last !== "**" && (effect === "restriction" || pattern.endsWith("/") || !/[*?[]/.test(last));
  const path = [...steps.map(toGlobStep), ...(beneath ? ["**"] : [])].filter(
    (step, i, all) => step !== "**" || all[i - 1] !== "**",
  );
  const glob = [folder, ...path].join("/");
  const looksAbsolute = /^\/(Users|home|root|etc|tmp|var|usr|opt|mnt|private)\//.test(pattern);
  return {
    selectors: [pathsLike(action, ...(effect === "grant" ? [glob] : withRealPlace(glob)))],
    note: looksAbsolute ? `one slash is no root, so it means ${glob}; an absolute path starts with //` : undefined,
  };
}

/** An entry of `additionalDirectories` is an ordinary path, with no wildcards. */
export function folderOf(directory: string, actions: readonly string[]): Translation {
  if (directory.trim() === "") return leftOut("it names no folder");
  const path = posix.normalize(directory).replace(/\/?$/, "/");
  if (/^[A-Za-z]:|\\|^\$/.test(path)) return leftOut("it is a Windows path, or starts with a variable");
  if (directory.split("/").includes("..")) return leftOut("a glob cannot hold a .. step; write the absolute path");
  const literal = path.replace(/[*?[\]]/g, "\\$&");
  const pattern = path.startsWith("/") ? `/${literal}` : path.startsWith("~/") ? literal : `./${literal}`;
  return { selectors: actions.flatMap((action) => pathsOfRule(action, pattern, "grant", "project").selectors) };
}
