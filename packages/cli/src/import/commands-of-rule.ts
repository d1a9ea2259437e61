// The inside of `Bash(…)`. Claude Code compares it with each command's text, and a `*` in it is any text.
import {
  celText,
  type Effect,
  faultOf,
  leftOut,
  type Selector,
  type Translation,
  wildcardRegex,
} from "./translation.ts";

const action = "exec:shell";

/** Words that mean the same to the `shell` test as they do to Claude Code. */
const PLAIN_WORDS = /^(?!project-script\b)(?:[\p{L}\d_@%+=:,./ -]|'[^'*\n]*'|"[^"*$`\\\n]*")+$/u;

/** Claude Code approves these by no wildcard, since they run another command. */
const RUNNERS = /^(watch|setsid|ionice|flock)( |$)/;

const KEYWORDS_AND_WRAPPERS =
  "if|then|elif|else|while|until|do|time|timeout|nice|nohup|stdbuf|command|builtin|noglob|xargs";
const COMMAND_START = String.raw`(^|[;&|(){!\n\x60]|(\b(${KEYWORDS_AND_WRAPPERS})\s|\w=)(.*\s)?)\s*`;
const COMMAND_END = String.raw`\s*($|[;&|)<>#\n\x60]|\d+[<>])`;

export const commandsLike = (...shell: string[]): Selector => ({ action, where: { command: { shell } } });

/** The selector for these very words, followed by any others if `more`. Undefined if the `shell` test cannot say it. */
function byWords(words: string, more: boolean): Selector | undefined {
  const selector = commandsLike(more ? `${words} *` : words);
  return PLAIN_WORDS.test(words) && faultOf(selector) === undefined ? selector : undefined;
}

function grant(words: string, more: boolean): Translation {
  if (more && RUNNERS.test(words)) return leftOut("Claude Code asks about this program whatever a wildcard allows");
  const selector = byWords(words, more);
  if (selector) return { selectors: [selector] };
  if (!more && !words.includes("*")) return { selectors: [{ action, when: `args.command == ${celText(words)}` }] };
  const stem = /^([^*]*\w)\*$/.exec(words)?.[1];
  const whole = stem !== undefined && !RUNNERS.test(stem) && byWords(stem, true);
  if (whole) return { selectors: [whole], note: `it is granted as "${stem} *", so a longer last word is not covered` };
  return leftOut("a grant takes plain words and one last *; write a rule for each command that you mean");
}

function restriction(words: string, more: boolean): Translation {
  const selector = byWords(words, more);
  if (selector) return { selectors: [selector] };
  const text = wildcardRegex(words.replaceAll("\\*", "*")).replace(/\s+/g, String.raw`\s+`);
  const regex = `(?s)${COMMAND_START}${text}${more ? String.raw`(\s.*)?` : ""}${COMMAND_END}`;
  return {
    selectors: [{ action, when: `args.command.matches(${celText(regex)})` }],
    note: "it is looked for in the text of the whole line, so it may also stop a line that only resembles it",
  };
}

export function commandsOfRule(specifier: string, effect: Effect): Translation {
  // Claude Code puts a backslash before these when it saves a rule.
  const pattern = specifier.replace(/\\([()\\])/g, "$1").trim();
  const more = /[ :]\*$/.test(pattern);
  const words = more ? pattern.slice(0, -2).trimEnd() : pattern;
  if (words === "") return leftOut("it names no command");
  return effect === "grant" ? grant(words, more) : restriction(words, more);
}
