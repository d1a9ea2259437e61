import { type Command, forEachChild, parse, type Redirect, type SyntaxNode } from "unbash";
import { spend, type WorkBudget } from "../work-budget.ts";
import { metered } from "./metered-text.ts";
import { innerLines, programReach } from "./programs.ts";
import { programName, readWord, type Word } from "./words.ts";

export type SimpleCommand = {
  readonly words: readonly Word[];
  readonly names: readonly string[];
  /** How many of the first words could be the program. */
  readonly reach: number;
  /** Whether it stands inside a shell's `-c` or an `eval`. */
  readonly inner: boolean;
};

/** A line of shell, flattened. The two texts go on from the argument's name, as a reason does. */
export type Line = {
  readonly commands: SimpleCommand[];
  /** Why no pattern can vouch for the line. */
  flaw: string | undefined;
  /** Why the line could run anything at all. */
  mystery: string | undefined;
};

type Reader = {
  readonly line: Line;
  readonly workBudget: WorkBudget;
  readonly inner: boolean;
  readonly source: string;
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

const UNREADABLE = "cannot be read as a line of shell";
const EXPANSION = "has an expansion";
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

/** What a shell's -c holds is no flaw of the line: a grant of `bash -c *` vouches for it. */
function blame({ line, inner }: Reader, flaw: string | undefined): void {
  if (!inner) line.flaw ??= flaw;
}

function giveUp(reader: Reader): void {
  blame(reader, UNREADABLE);
  reader.line.mystery ??= UNREADABLE;
}

function visit(node: SyntaxNode, reader: Reader, depth: number): void {
  const { workBudget } = reader;
  spend(workBudget, WORK_PER_NODE + unmeteredWork(node));
  if (depth > MAX_DEPTH || isBroken(node)) {
    giveUp(reader);
    return;
  }
  blame(reader, node.type === "Redirect" && !isHarmless(node) ? REDIRECT : FLAWS[node.type]);
  const within = node.type === "Script" && node.source !== undefined ? { ...reader, source: node.source } : reader;
  forEachChild(node, (child) => visit(child, within, depth + 1));
  if (node.type === "Command") addCommand(node, reader, depth);
}

function addCommand(node: Command, reader: Reader, depth: number): void {
  const { line, workBudget, inner } = reader;
  spend(workBudget, WORK_PER_COMMAND + WORK_PER_WORD * node.suffix.length);
  const words = (node.name ? [node.name, ...node.args] : []).map(readWord);
  // The parser drops, without an error, a ( after a name that turns out to start no function.
  PARENTHESIS.lastIndex = node.name?.end ?? node.end;
  if (PARENTHESIS.test(reader.source)) giveUp(reader);
  const reach = programReach(words);
  line.commands.push({ words, names: words.map((word) => programName(word.value)), reach, inner });
  if (words.some((word) => word.open?.kind === "expansion")) blame(reader, EXPANSION);
  // A POSIX shell reads `a &>/dev/null b` as two commands.
  const lastWordAt = (node.args.at(-1) ?? node.name)?.pos ?? 0;
  if (node.redirects.some(({ operator, pos }) => operator.startsWith("&") && pos < lastWordAt)) {
    blame(reader, "has words after &>, on which shells disagree");
  }
  const nested = { ...reader, inner: true };
  const lines = innerLines(words, reach);
  if (lines !== "input") {
    for (const parts of lines) {
      if (parts.some((word) => word.open !== undefined)) line.mystery ??= "runs the result of an expansion as shell";
      else readInto(parts.map((word) => word.value).join(" "), nested, depth + 1);
    }
    return;
  }
  const input = node.redirects.findLast(({ operator }) => operator.startsWith("<"));
  if (input?.type === "HereDoc" && input.delimiter?.quoted) readInto(input.body.text, nested, depth + 1);
  else line.mystery ??= "has a shell that runs its input";
}

function readInto(text: string, reader: Reader, depth: number): void {
  // The parser takes quadratic time over the here-documents that one line opens.
  const hereDocuments = text.includes("<<") ? text.split("<<").length : 0;
  spend(reader.workBudget, WORK_PER_LINE + text.length + hereDocuments ** 2);
  if (MISREAD.test(text)) giveUp(reader);
  else visit(parse(metered(text, reader.workBudget)), { ...reader, source: text }, depth);
}

export function readLine(text: string, workBudget: WorkBudget): Line {
  const line: Line = { commands: [], flaw: undefined, mystery: undefined };
  readInto(text, { line, workBudget, inner: false, source: text }, 0);
  return line;
}
