// Globs that people carry over from shells, .gitignore, Windows and Claude Code, and that match something else here.
import { braceExpand } from "minimatch";
import type { Advice } from "./condition-error.ts";

const VARIABLE = /\$\{[^}/]*\}|\$\([^)/]*\)|\$[A-Za-z_]\w*|%[A-Za-z_]\w{2,}%|\{\{[^{}/,]*\}\}|\{[\w -]*\}|<[\w -]+>/g;
export const TASK_FOLDER = /^\$\{task\.(\w+)\}/;
const ESCAPED = /\\./gs;
const CLASS = /\[[!^]?\]?(?:\[:\w+:\]|[^\]/])*\]/g;

/** Hides each escaped character and each class behind filler of the same length, so that only syntax is left. */
const syntaxOf = (glob: string): string =>
  glob.replace(ESCAPED, "··").replace(CLASS, (found) => "·".repeat(found.length));

function withoutVariables(glob: string): string {
  const found = [...syntaxOf(glob).matchAll(VARIABLE)];
  return found.reduceRight(
    (text, { 0: name, index }) => `${text.slice(0, index)}*${text.slice(index + name.length)}`,
    glob,
  );
}

const hasBackwardRange = (glob: string): boolean =>
  (glob.replace(ESCAPED, "··").match(CLASS) ?? []).some((found) =>
    [...found.matchAll(/([^[·])-([^\]·])/g)].some(([, from = "", to = ""]) => from > to),
  );

function slipInAlternative(glob: string): Advice | undefined {
  const syntax = syntaxOf(glob);
  if (/[{}]/.test(syntax))
    return { cause: "has a brace that gives no choice", fix: "write {a,b}, or \\{ and \\} for the characters" };
  if (/[,;|]\/|\*[: ]\/|[,;| ]\*\*\//.test(syntax))
    return { cause: "looks like several globs", fix: "write them as a list, [a, b]" };
  if (/[^/]\*\*|\*\*[^/]/.test(syntax)) {
    const steps = glob.split("/").map((step) => (step === "**" ? step : step.replace(/^\*{2,}(?=[^*])/, "**/*")));
    const meant = steps
      .join("/")
      .replace(/([^/*])\*{2,}(?=\/|$)/g, "$1*/**")
      .replace(/\*{3,}/g, "**");
    const fix = /[^/]\*\*|\*\*[^/]/.test(meant) ? "put ** between slashes, or write *" : `write "${meant}"`;
    return { cause: "has ** within a name, where it does not cross folders", fix };
  }
  const folder = /^(.*[^/])\/+\.?$/s.exec(glob)?.[1];
  if (folder === undefined || folder.endsWith("**")) return undefined;
  return {
    cause: "ends with a slash, and matches nothing in that folder",
    fix: `write "${folder}/**", or "${folder}" for the folder alone`,
  };
}

function slipIn(glob: string): Advice | undefined {
  const syntax = syntaxOf(glob);
  if (/[\p{Cc}\p{Cf}]/u.test(glob)) {
    return { cause: "holds an invisible character", fix: "type it again, with / between folders" };
  }
  if (/\\(\w|\*\*|$)/.test(glob.replaceAll("\\\\", ""))) {
    return { cause: "has a backslash that escapes nothing", fix: "write / between folders, or \\\\ for the character" };
  }
  if (glob.indexOf("${task.") > 0) {
    return {
      cause: "has a task's var after its start",
      fix: `put the whole folder in a var, and write "\${task.dir}/**"`,
    };
  }
  const meant = withoutVariables(glob);
  if (meant !== glob) {
    return {
      cause: "has a variable, which nothing fills in",
      fix: `write its value, or "${meant.replace(/\/$/, "/**")}" for any value; a \\ before its first character keeps it as text`,
    };
  }
  if (/\/~(\/|$)/.test(syntax)) {
    return {
      cause: "has a ~, which is no home folder here",
      fix: "write the folder's own path, or /home/* for anyone's",
    };
  }
  if (syntax.includes("["))
    return { cause: "has a [ that is not closed", fix: "close it, or write \\[ for the character" };
  if (hasBackwardRange(glob)) return { cause: "has a range that runs backwards", fix: "write it as [a-z]" };
  if (/[@!+]\(|\([^/]*\||\/\.\+|\$$/.test(syntax)) {
    return {
      cause: "is written as a regular expression or an extended glob",
      fix: "write * for any name and {a,b} for a choice, or a \\ before the character to match it",
    };
  }
  if (/\{[^{}]*(, | ,)[^{}]*\}/.test(syntax)) {
    return {
      cause: "has a space beside a comma in braces, which becomes part of the name",
      fix: `write "${glob.replace(/ *, */g, ",")}"`,
    };
  }
  // Expanding braces drops the backslash of an escaped one, so those are hidden first.
  const alternatives = braceExpand(glob.replace(/\\[{},\\]/g, "?"));
  return alternatives.map(slipInAlternative).find((slip) => slip !== undefined);
}

/** For a glob that compiles. */
export function misspeltGlob(glob: string): Advice | undefined {
  const folder = TASK_FOLDER.exec(glob)?.[0];
  const slip = slipIn(folder === undefined ? glob : glob.replace(folder, "/\u00b7"));
  return slip && { cause: `the glob "${glob}" ${slip.cause}`, fix: slip.fix.replaceAll("/\u00b7", () => folder ?? "") };
}

/** The absolute spelling of a glob that is not absolute. A spelling is offered only if it would be accepted. */
export function absoluteSpelling(glob: string): string {
  if (glob.startsWith("!")) {
    return "a glob cannot be negated; name the paths themselves, and take some out of a grant with a deny rule";
  }
  const path = glob
    .replace(/^\w+\((.*)\)$/, "$1")
    .replace(/^["'`]|["'`]$|^file:\/\//g, "")
    .replace(/\\(?=[\w.*])/g, "/");
  const rest = path
    .replace(/^(~[\w-]*|\$\{[^}]*\}|\$\([^)]*\)|\$[\w:]+|%\w+%|[A-Za-z]:|\.\.?)(\/\.\.?)*(\/|$)/, "")
    .replace(/^\*\*\/|^\*+(?=\*[^*])/, "");
  const meant = withoutVariables(rest.startsWith("/") ? rest.replace(/^\/+/, "/") : `**/${rest}`).replace(/\/$/, "/**");
  if (/^(\*\*\/?)*$|\/\.\.(\/|$)|[{,]\/|^\*\*\/\^/.test(meant) || slipIn(meant))
    return "write the path from its first /";
  return meant.startsWith("/") ? `write "${meant}"` : `start it with / or, for any folder, write "${meant}"`;
}
