// Reads one flag of a command, in any of the ways that it can be written.
import { COUNT, type Description, type Flag } from "./description.ts";
import type { Invocation } from "./invocation.ts";
import { known, type Word } from "./words.ts";

export function addGap(invocation: Invocation, why: string, at: number): void {
  if (at >= (invocation.gap?.at ?? 0)) invocation.gap = { why, at };
}

export const flagId = ({ path }: Invocation, name: string): string => `${path.length}${name}`;

/** The text that the word surely starts with. A glob that starts with a dash matches no file, and stays as it is. */
const startOf = ({ value, open }: Word): string => (open === undefined || open.kind === "glob" ? value : open.prefix);

export const isFlag = ({ flags }: Description, word: Word): boolean =>
  /^-./s.test(startOf(word)) || (word.open === undefined && flags.has(word.value));

export const couldBeFlag = ({ open }: Word): boolean =>
  open?.kind === "expansion" && (open.several || open.prefix === "" || open.prefix === "-");

/** What is left of a word after its first characters. */
function after({ value, open }: Word, length: number): Word {
  if (open === undefined) return known(value.slice(length));
  return { value, open: { ...open, prefix: open.prefix.slice(length), pattern: open.pattern?.slice(length) } };
}

/** The flags that a word holds, and the value that is joined to the last. Undefined if any is not described. */
function split({ flags, clusters }: Description, word: Word): { flags: Flag[]; joined?: Word } | undefined {
  const start = startOf(word);
  const whole = word.open ? undefined : flags.get(/^-\d+$/.test(start) && flags.has(COUNT) ? COUNT : start);
  if (whole !== undefined) return { flags: [whole] };
  const rest = (length: number) => (word.open?.kind === "glob" ? known(start.slice(length)) : after(word, length));
  if (start.startsWith("--") || !clusters) {
    const named = start.includes("=") ? flags.get(start.slice(0, start.indexOf("="))) : undefined;
    return named && { flags: [named], joined: rest(start.indexOf("=") + 1) };
  }
  const found = new Set<Flag>();
  for (let i = 1; i < start.length; i++) {
    const flag = flags.get(`-${start[i]}`);
    if (flag === undefined) return undefined;
    found.add(flag);
    if (flag.kind !== "switch" && (i + 1 < start.length || word.open))
      return { flags: [...found], joined: rest(i + 1) };
  }
  return word.open ? undefined : { flags: [...found] };
}

function readOtherFlag(invocation: Invocation, { written, commands }: Description, word: Word, at: number): void {
  invocation.uses.push({ kind: written.other_flags ?? "mention", words: [word], at });
  invocation.moreFlags = true;
  if (written.other_flags !== undefined) return;
  addGap(invocation, "has a flag that its description does not know", at);
  // The flag may take the next word, or define an alias.
  if (commands.size > 0 && invocation.operands.length === 0) invocation.beyond = "any";
}

/** Where the command of `find -exec` ends. */
function endOfExec(words: readonly Word[], from: number): number {
  let end = from;
  while (
    end < words.length &&
    words[end]?.value !== ";" &&
    !(words[end]?.value === "+" && words[end - 1]?.value === "{}")
  )
    end++;
  return end;
}

/** Gives the index of the last word that the flag takes. */
export function readFlag(invocation: Invocation, description: Description, words: readonly Word[], at: number): number {
  const word = words[at] as Word;
  const read = split(description, word);
  if (read === undefined) {
    readOtherFlag(invocation, description, word, at);
    return at;
  }
  const { kind } = read.flags.at(-1) as Flag;
  const takesNoWord = kind === "switch" || kind === "optional" || kind === "suffix";
  const value = read.joined ?? (takesNoWord ? undefined : words[at + 1]);
  for (const flag of read.flags) {
    const own = flag === read.flags.at(-1) ? value : undefined;
    invocation.flags.push({ id: flagId(invocation, flag.name), value: own, flag });
  }
  if (kind === "suffix") {
    if (value && (value.open || !/^[.~][\w-]*$/.test(value.value))) addGap(invocation, "has an unusual suffix", at);
    // On macOS the suffix is a word of its own, and is usually empty.
    return value === undefined && words[at + 1]?.value === "" ? at + 1 : at;
  }
  if (takesNoWord || value === undefined) return at;
  const last = read.joined ? at : at + 1;
  if (kind === "exec" || kind === "command" || kind === "tool") {
    const end = kind === "exec" ? endOfExec(words, last) : words.length;
    const rest = words.slice(last + 1, end);
    invocation.uses.push({ kind, words: [value, ...rest], at: last });
    if (kind !== "exec") for (const each of rest) invocation.operands.push(each);
    else if (rest.some(couldBeFlag)) addGap(invocation, "has a value that could end the command that it runs", end);
    return end;
  }
  if (value.open?.several || (kind === "pair" && words[last + 1]?.open?.several)) {
    addGap(invocation, "has a flag whose value could be several words", last);
    invocation.moreFlags = true;
  }
  if (kind === "pair") return last + 1;
  invocation.uses.push({ kind, words: [value], at: last });
  // On macOS flags end at the first operand, so the programs there take this value for a file.
  if (kind === "text" && !read.joined && invocation.operands.length > 0 && invocation.shape.rest === "read") {
    invocation.uses.push({ kind: "mention", words: [value], at: last });
  }
  return last;
}
