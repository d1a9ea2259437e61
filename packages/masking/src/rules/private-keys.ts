import { looksRandom } from "../values.ts";
import { eachMatch, type Found, type Rule } from "./rule.ts";

const MARKER = /(END [A-Z\d ]{0,24})?PRIVATE KEY(?: BLOCK)? ?----|Private-Lines:/g;
const ESCAPE_OR_BASE64 = /\\+[rn]|([A-Za-z\d+/]+={0,2})/g;
const SHORTEST_LINE = 16;
const FULL_LINE = 40;
/** The most that stands between two lines of a key: quotes, operators, a diff's signs and indentation. */
const LONGEST_GAP = 48;

/** Only lines of key material are masked, so a command that stands between the markers stays in sight. */
function findKeyLines(text: string, start: number, end: number, found: Found): void {
  let fullLineEnd = -Infinity;
  eachMatch(ESCAPE_OR_BASE64, text.slice(start, end), ({ 1: line, index }, lineEnd) => {
    if (line === undefined || !/[A-Za-z\d]/.test(line)) return;
    const isPath = line.startsWith("/") && !line.endsWith("=");
    const isFull = line.length >= FULL_LINE && !isPath && /[A-Z]/.test(line);
    const isKey = isFull || (line.length >= SHORTEST_LINE && /[A-Z]/.test(line) && looksRandom(line));
    const isLast = index - fullLineEnd <= LONGEST_GAP && line !== "END" && /[A-Z\d=]/.test(line) && !isPath;
    if (isKey || isLast) found(start + index, start + lineEnd);
    fullLineEnd = isKey ? lineEnd : -Infinity;
  });
}

/** Whatever follows a key's first marker or precedes its last one, so that half a key in a diff counts too. */
export const privateKeys: Rule = {
  keywords: ["private key", "private-lines"],
  find(text, found) {
    let from = 0;
    let isInside = false;
    eachMatch(MARKER, text, ({ 1: closes, index }, end) => {
      if (isInside || closes !== undefined) findKeyLines(text, from, index, found);
      from = end;
      isInside = closes === undefined;
    });
    if (isInside) findKeyLines(text, from, text.length, found);
  },
};
