// CEL's text is a sequence of code points, where JavaScript's is one of UTF-16 units, of which 😀 takes two.

const widthAt = (text: string, offset: number): number => ((text.codePointAt(offset) as number) > 0xffff ? 2 : 1);

/** The number of code points before an offset in UTF-16 units. */
export function countCodePoints(text: string, end = text.length): number {
  let count = 0;
  for (let offset = 0; offset < end; offset += widthAt(text, offset)) count++;
  return count;
}

/** The offset in UTF-16 units of a code point, or of the text's end. Undefined if `index` is neither. */
export function offsetOf(text: string, index: unknown): number | undefined {
  if (typeof index !== "number") return undefined;
  let [offset, count] = [0, 0];
  for (; count < index && offset < text.length; count++) offset += widthAt(text, offset);
  return count === index ? offset : undefined;
}

/** Negative if `a` comes first. By UTF-16 units, 😀 would come before U+FFFD. */
export function compareCodePoints(a: string, b: string): number {
  let offset = 0;
  while (offset < a.length && offset < b.length && a.charCodeAt(offset) === b.charCodeAt(offset)) offset++;
  return (a.codePointAt(offset) ?? -1) - (b.codePointAt(offset) ?? -1);
}

function substring(text: string, start: unknown, end?: unknown): string | undefined {
  const [from, to] = [offsetOf(text, start), end === undefined ? text.length : offsetOf(text, end)];
  return from === undefined || to === undefined || from > to ? undefined : text.slice(from, to);
}

const search =
  (method: "indexOf" | "lastIndexOf") =>
  (text: string, part: unknown, start?: unknown): number | undefined => {
    const from = offsetOf(text, start);
    if (typeof part !== "string") return undefined;
    if (start !== undefined && (from === undefined || (from === text.length && part !== ""))) return undefined;
    const found = text[method](part, from);
    return found < 0 ? found : countCodePoints(text, found);
  };

function split(text: string, separator: unknown, limit: unknown = -1): string[] | undefined {
  if (typeof separator !== "string" || typeof limit !== "number" || !Number.isInteger(limit)) return undefined;
  if (limit === 0) return [];
  const parts = separator === "" ? [...text] : text.split(separator);
  return limit < 0 || parts.length <= limit
    ? parts
    : [...parts.slice(0, limit - 1), parts.slice(limit - 1).join(separator)];
}

/** JavaScript's own `trim` keeps U+0085 and takes U+FEFF, where Unicode has it the other way round. */
function trim(text: string): string {
  const start = text.search(/\P{White_Space}/u);
  // Tried only where a run of white space starts, so that many runs take no longer than one.
  return start < 0 ? "" : text.slice(start).replace(/(?<!\p{White_Space})\p{White_Space}+$/u, "");
}

/** Methods of text. Each gives undefined where CEL has an error. */
export const TEXT_METHODS = new Map<string, (text: string, first: unknown, second: unknown) => unknown>([
  ["substring", substring],
  ["indexOf", search("indexOf")],
  ["lastIndexOf", search("lastIndexOf")],
  ["split", split],
  ["trim", trim],
]);
