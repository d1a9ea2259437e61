// Works out a word's value as far as the line itself tells it, and reads the commands inside the word.
import {
  type CommandArgument,
  forEachChild,
  type ParameterExpansionPart,
  type SyntaxNode,
  type WordPart,
} from "unbash";
import { isLiteral, type Site } from "./site.ts";
import { loseTrack, readVariable } from "./variables.ts";
import { known, readWord, unknown, WILDCARD, type Word } from "./words.ts";
import { spend } from "./work.ts";

/** Text, in which `WILDCARD` may stand, or a value that is not known. */
type Piece = string | Word;

const MAX_ALTERNATIVES = 64;
const WORK_PER_WORD = 600;
const WORK_PER_PIECE = 300;
const WORK_PER_CHARACTER = 4;

const HIDDEN = "has an expansion that can run commands or set variables";
/** What may stand beside a branch or a hash and leave it a revision, as in `origin/NAME` and `NAME..HEAD`. */
const AROUND_A_NAME = /^(\w[\w-]*\/)?(\.{2,3}(\w[\w-]*(\/\w[\w-]*)?)?|[~^]\d*|\w[\w-]*\.{2,3})?$/;
/** `~user`, zsh's `=program`, and a `~` in a word that looks like an assignment, where only some shells expand it. */
const OTHER_HOME = /^~[^/]|^=\w|^\w+\+?=(?:[^'"]*:)?~/;

/** Arithmetic evaluates a variable's text as an expression, in which an index can hold a command. */
export function checkArithmetic(site: Site, text: string): void {
  const isNumber = (name: string) => /^\d+$/.test(site.scope.variables.get(name)?.value ?? "");
  const rest = text.replace(/\$?([A-Za-z_]\w*)|\$[?#]/g, (all, name) => (!name || isNumber(name) ? "0" : all));
  if (!/^[\d\s*/%()<>+-]*$/.test(rest) || /\+\+|--/.test(rest)) loseTrack(site, HIDDEN);
}

const isPlain = ({ prefix, index, operation }: ParameterExpansionPart): boolean =>
  prefix !== "!" &&
  index === undefined &&
  (operation === undefined ||
    ["Remove", "Replace", "CaseModification"].includes(operation.type) ||
    (operation.type === "Default" && !operation.operator.includes("=")));

/** Reads the commands and variables within a node whose value does not matter. */
export function lookInside(node: SyntaxNode, site: Site): void {
  if (site.reader.skipped.has(node)) return;
  if (node.type === "Script") {
    site.reader.walk(node, site);
    return;
  }
  if (!isLiteral(site)) {
    spend(site.reader.work, WORK_PER_PIECE);
    if (node.type === "SimpleExpansion") readVariable(site, node.text.slice(1));
    if (node.type === "ArithmeticExpansion") checkArithmetic(site, node.text.replace(/^\$[([]|]$/g, ""));
    if (node.type === "ExtendedGlob") loseTrack(site, HIDDEN);
    if (node.type === "ParameterExpansion") {
      readVariable(site, node.parameter);
      if (!isPlain(node)) loseTrack(site, HIDDEN);
    }
  }
  forEachChild(node, (child) => lookInside(child, site));
}

/** Unquoted, bash splits a value into words and expands its wildcards, while zsh does neither. */
function pieceOfValue({ value, open }: Word, quoted: boolean): Piece {
  if (open === undefined) return quoted || !/[\s*?[(\\]/.test(value) ? value : unknown("expansion", true);
  if (open.pattern !== undefined && (quoted || !/[\s*?[(\\]/.test(open.pattern))) return open.pattern;
  return {
    value,
    open: { ...open, kind: open.pattern ? "expansion" : open.kind, pattern: undefined, several: !quoted },
  };
}

function piecesOf(part: WordPart, site: Site, quoted: boolean): Piece[] {
  spend(site.reader.work, WORK_PER_PIECE);
  if (site.reader.skipped.has(part)) return [unknown("expansion", true)];
  if (part.type === "Literal" || part.type === "SingleQuoted") return [part.value];
  if (part.type === "DoubleQuoted") return part.parts.flatMap((each) => piecesOf(each, site, true));
  if (part.type === "AnsiCQuoted" && !site.inner && !/\\[^ntr]/.test(part.text)) return [part.value];
  if (part.type === "Glob" && !/[/$`]/.test(part.text)) return [WILDCARD];
  if (part.type === "CommandExpansion" && part.script !== undefined) {
    return [pieceOfValue(site.reader.walk(part.script, site).prints ?? unknown(), quoted)];
  }
  const name = /^\$(\w+|[?$!#])$|^\$\{(\w+)\}$/.exec(part.text);
  if (name !== null) return [pieceOfValue(readVariable(site, name[1] ?? (name[2] as string)), quoted)];
  lookInside(part, site);
  if (part.type === "ProcessSubstitution") return ["/dev/fd/63"];
  if (part.type === "AnsiCQuoted" && part.text.includes("\\'")) loseTrack(site, "has quotes on which shells disagree");
  if (part.type === "ArithmeticExpansion") return [unknown("name")];
  if (!site.inner && /^\{\d+\.\.\d+\}$/.test(part.text)) return [unknown("name", true)];
  return [unknown("expansion", !quoted || part.text.includes("@"))];
}

function wordOf(pieces: readonly Piece[], written: string, globbed: boolean): Word {
  const texts = pieces.map((piece) => (typeof piece === "string" ? piece : WILDCARD));
  const text = texts.join("");
  const first = text.indexOf(WILDCARD);
  if (first < 0) return known(text);
  const ends = { prefix: text.slice(0, first), suffix: text.slice(text.lastIndexOf(WILDCARD) + 1) };
  const values = pieces.filter((piece) => typeof piece !== "string");
  if (values.length === 0) {
    return { value: text.replaceAll(WILDCARD, "*"), open: { kind: "glob", ...ends, several: globbed, pattern: text } };
  }
  if (text === WILDCARD) return values[0] as Word;
  const splits = values.some(({ open }) => open?.several);
  const around = pieces.filter((piece) => typeof piece === "string").join("");
  const isName = values.every(({ open }) => open?.kind === "name") && AROUND_A_NAME.test(around);
  const bounds = splits ? { prefix: "", suffix: "" } : ends;
  return { value: written, open: { kind: isName ? "name" : "expansion", ...bounds, several: splits || globbed } };
}

/** The words that one written word becomes. `whole`: it is an assignment's value, which is not split or globbed. */
export function expand(word: CommandArgument, site: Site, whole = false): Word[] {
  const { work, skipped } = site.reader;
  if (isLiteral(site) || word.type === "Assignment" || skipped.has(word)) {
    lookInside(word, site);
    return [readWord(word)];
  }
  spend(work, WORK_PER_WORD);
  if (word.parts === undefined && !/[~=]/.test(word.text)) return [known(word.value)];
  const parts = word.parts ?? [{ type: "Literal", pos: word.pos, end: word.end, text: word.text, value: word.value }];
  let alternatives: Piece[][] = [[]];
  for (const part of parts) {
    // A line within another may be given to a POSIX shell, which knows neither braces nor $'…'.
    const listed = part.type === "BraceExpansion" && !site.inner && /^\{[\w./@+-]*(,[\w./@+-]*)+\}$/.test(part.text);
    const options = listed ? part.text.slice(1, -1).split(",") : [];
    if (whole && (listed || part.type === "Glob") && !/[$`'"\\]/.test(part.text)) alternatives[0]?.push(part.text);
    else if (listed && options.length * alternatives.length <= MAX_ALTERNATIVES) {
      spend(work, WORK_PER_PIECE * MAX_ALTERNATIVES * parts.length);
      alternatives = alternatives.flatMap((pieces) => options.map((option) => [...pieces, option]));
    } else {
      const more = piecesOf(part, site, whole);
      spend(work, WORK_PER_PIECE * alternatives.length * more.length);
      for (const pieces of alternatives) for (const piece of more) pieces.push(piece);
    }
  }
  const braced = parts.some(({ type }) => type === "BraceExpansion");
  if (OTHER_HOME.test(word.text) || (whole && word.text.includes(":~")) || (braced && word.text.includes("}~"))) {
    return [{ value: word.value, open: unknown("expansion", !whole).open }];
  }
  const globbed = !whole && parts.some(({ type }) => type === "Glob" || type.endsWith("Expansion"));
  const staysIfEmpty = whole || /["']/.test(word.text);
  return alternatives.flatMap((pieces) => {
    if (word.text.startsWith("~")) {
      pieces.splice(0, 1, pieceOfValue(readVariable(site, "HOME"), true), (pieces[0] as string).slice(1));
    }
    for (const piece of pieces) spend(work, WORK_PER_CHARACTER * (typeof piece === "string" ? piece.length : 1));
    const made = wordOf(pieces, word.value, globbed);
    return made.value === "" && !made.open && !staysIfEmpty ? [] : [{ ...made, written: word.value }];
  });
}
