// Parses a line within the work that is left, and finds where the parser and a real shell could disagree.
import { type Command, forEachChild, type ParsedScript, parse, type Redirect, type SyntaxNode } from "unbash";
import { metered } from "./metered-text.ts";
import { spend, type Work } from "./work.ts";

export type Parsed = {
  /** As much of the line as could be parsed. */
  script: ParsedScript | undefined;
  /** The first thing in it that is more than plain commands, whose words are as they are written. */
  flaw: string | undefined;
  /** A real shell could read it differently. */
  broken: boolean;
  /** The nodes that must not be opened, since they are broken or lie too deep. */
  readonly skipped: Set<SyntaxNode>;
};

const MAX_DEPTH = 200;
const WORK_PER_LINE = 2000;
const WORK_PER_NODE = 200;
const WORK_PER_COMMAND = 1500;
const WORK_PER_WORD = 150;
const WORK_PER_WORD_CHARACTER = 6;
const WORK_PER_OPERAND_CHARACTER = 200;
const WORK_PER_PAIR = 20;

/** A NUL, or a line continued in the middle of `$(` or `<(`, which a shell joins and the parser does not. */
const MISREAD = /\0|[$<>]\\\n/;
const QUOTED = /'[^']*'|\\./gs;
const PARENTHESIS = /(?:[ \t]|\\\n)*\(/y;

export const UNREADABLE = "cannot be read as a line of shell";
export const EXPANSION = "has an expansion";
export const AMBIGUOUS_REDIRECT = "has words after &>, on which shells disagree";
const ASSIGNMENT = "has an assignment";
const REDIRECT = "has a redirect to a file";

const FLAWS: Partial<Record<SyntaxNode["type"], string>> = {
  SimpleExpansion: EXPANSION,
  ParameterExpansion: EXPANSION,
  CommandExpansion: EXPANSION,
  ArithmeticExpansion: EXPANSION,
  ProcessSubstitution: EXPANSION,
  BraceExpansion: EXPANSION,
  ExtendedGlob: EXPANSION,
  LocaleString: EXPANSION,
  ArithmeticCommand: EXPANSION,
  TestCommand: "has a [[ ]] test, which can run commands",
  AnsiCQuoted: "has $'…' quotes, on which shells disagree",
  Assignment: ASSIGNMENT,
  For: ASSIGNMENT,
  ArithmeticFor: ASSIGNMENT,
  Select: ASSIGNMENT,
  Coproc: ASSIGNMENT,
  FileDescriptorVariable: ASSIGNMENT,
  Function: "defines a function",
  HereDoc: "has a here-document",
  HereString: "has a here-document",
};

function isHarmless({ operator, target }: Redirect): boolean {
  if (target === undefined) return false;
  return target.value === "/dev/null" || ((operator === ">&" || operator === "<&") && /^(\d+|-)$/.test(target.text));
}

/** What the parser will do to open this node out of the meter's sight, on copies of the text. */
function unmeteredWork(node: SyntaxNode): number {
  const length = node.end - node.pos;
  switch (node.type) {
    case "Word":
      return WORK_PER_WORD_CHARACTER * length;
    case "ParameterExpansion":
      return WORK_PER_OPERAND_CHARACTER * length;
    case "Assignment":
      return node.text[node.name.length] === "[" ? WORK_PER_OPERAND_CHARACTER * length : 0;
    case "CommandExpansion":
      return node.text.startsWith("`") ? WORK_PER_PAIR * length ** 2 : 0;
    case "ArithmeticExpansion":
    case "ArithmeticCommand":
    case "ArithmeticFor":
      return WORK_PER_PAIR * length ** 2;
    default:
      return 0;
  }
}

/** The parser takes a `$[` that is never closed for plain text, and reports no error. */
const isBroken = (node: SyntaxNode): boolean =>
  node.type === "Script"
    ? Boolean(node.errors?.length)
    : node.type === "Word" && node.text.includes("$[") && node.text.replace(QUOTED, "").includes("$[");

/** A POSIX shell reads `a &>/dev/null b` as two commands. */
export function hasAmbiguousRedirect(node: Command): boolean {
  const lastWordAt = (node.args.at(-1) ?? node.name)?.pos ?? 0;
  return node.redirects.some(({ operator, pos }) => operator.startsWith("&") && pos < lastWordAt);
}

function giveUp(parsed: Parsed): void {
  parsed.flaw ??= UNREADABLE;
  parsed.broken = true;
}

function inspect(node: SyntaxNode, parsed: Parsed, source: string, work: Work, depth: number): void {
  spend(work, WORK_PER_NODE + unmeteredWork(node));
  if (depth > MAX_DEPTH || isBroken(node)) {
    parsed.skipped.add(node);
    giveUp(parsed);
    return;
  }
  parsed.flaw ??= node.type === "Redirect" && !isHarmless(node) ? REDIRECT : FLAWS[node.type];
  const within = (node.type === "Script" && node.source) || source;
  forEachChild(node, (child) => inspect(child, parsed, within, work, depth + 1));
  if (node.type !== "Command") return;
  spend(work, WORK_PER_COMMAND + WORK_PER_WORD * node.suffix.length);
  // The parser drops, without an error, a ( after a name that turns out to start no function.
  PARENTHESIS.lastIndex = node.name?.end ?? node.end;
  if (PARENTHESIS.test(source)) giveUp(parsed);
  if (hasAmbiguousRedirect(node)) parsed.flaw ??= AMBIGUOUS_REDIRECT;
}

/** `depth` is how deep the line itself lies, as it may be the `-c` of a shell in another. */
export function parseLine(text: string, work: Work, depth: number, skipped: Set<SyntaxNode>): Parsed {
  // The parser takes quadratic time over the here-documents that one line opens.
  const hereDocuments = text.includes("<<") ? text.split("<<").length : 0;
  spend(work, WORK_PER_LINE + text.length + hereDocuments ** 2);
  const script = MISREAD.test(text) ? undefined : parse(metered(text, work));
  const parsed: Parsed = { script, flaw: undefined, broken: false, skipped };
  if (script === undefined) giveUp(parsed);
  else inspect(script, parsed, text, work, depth);
  return parsed;
}
