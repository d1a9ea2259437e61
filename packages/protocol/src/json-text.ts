// What JSON.parse hides about a text: a key that is repeated, and a number that it rounds.

/** Why a call is `invalid_request` before anything in it is read. A cause quotes nothing, since it is recorded. */
export const MALFORMED = {
  repeated_key: "an object repeats a key, and parsers differ on which value counts; send each key once",
  rounded_integer: "an integer beyond 2^53 would be rounded into another call; send it as a string",
  infinite_number: "a number is too large for a 64-bit float, which ends far beyond 2^53; send it as a string",
  batch: "the MCP proxy refused a JSON-RPC batch; send each message by itself",
} as const;
export type Malformation = keyof typeof MALFORMED;

/**
 * An enforcement point that has read a malformed call cannot pass it on as it came. It asks for this action instead,
 * with `{ malformation }` as the arguments, and the gate records the same DENY as if it had read the call itself.
 */
export const MALFORMED_CALL = "governance:malformed-call";

const [QUOTE, BACKSLASH, COLON, SPACE] = [0x22, 0x5c, 0x3a, 0x20];

function isEscaped(text: string, at: number): boolean {
  let before = at;
  while (text.charCodeAt(before - 1) === BACKSLASH) before--;
  return (at - before) % 2 === 1;
}

/** The place of each string, number and brace in valid JSON. */
function* tokensOf(text: string): Generator<[start: number, end: number]> {
  const token = /["{}]|-?\d[\d.eE+-]*/g;
  for (let found = token.exec(text); found !== null; found = token.exec(text)) {
    if (found[0] === '"') {
      let close = text.indexOf('"', token.lastIndex);
      while (close >= 0 && isEscaped(text, close)) close = text.indexOf('"', close + 1);
      token.lastIndex = close < 0 ? text.length : close + 1;
    }
    yield [found.index, token.lastIndex];
  }
}

/** For an integer as JSON or YAML spells it. */
export const isRounded = (integer: string): boolean =>
  !Number.isFinite(Number(integer)) || BigInt(integer) !== BigInt(Number(integer));

const isLongInteger = (literal: string): boolean => /^-?\d{16,}$/.test(literal);

/** `text` is valid JSON. */
export function malformationOf(text: string): Malformation | undefined {
  const open: Set<string>[] = [];
  for (const [start, end] of tokensOf(text)) {
    const token = text.slice(start, end);
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (token.startsWith('"')) {
      let next = end;
      while (text.charCodeAt(next) <= SPACE) next++;
      if (text.charCodeAt(next) !== COLON) continue;
      const keys = open.at(-1) as Set<string>;
      if (keys.size === keys.add(token.includes("\\") ? JSON.parse(token) : token.slice(1, -1)).size)
        return "repeated_key";
    } else if (isLongInteger(token) && isRounded(token)) return "rounded_integer";
    else if (!Number.isFinite(Number(token))) return "infinite_number";
  }
  return undefined;
}

/**
 * At least as many as the keys in valid JSON, and more only if a string starts with a colon. If the parsed value has
 * this many, none was repeated. It is many times quicker than `malformationOf`.
 */
export function countKeysAtMost(text: string): number {
  let count = 0;
  for (let colon = text.indexOf(":"); colon >= 0; colon = text.indexOf(":", colon + 1)) {
    let before = colon - 1;
    while (text.charCodeAt(before) <= SPACE) before--;
    if (text.charCodeAt(before) === QUOTE && !isEscaped(text, before)) count++;
  }
  return count;
}

/** Valid JSON with each number spelt anew. */
export function respellNumbers(text: string, respell: (literal: string) => string): string {
  let [result, copied] = ["", 0];
  for (const [start, end] of tokensOf(text)) {
    if ('"{}'.includes(text.charAt(start))) continue;
    const literal = text.slice(start, end);
    const spelling = respell(literal);
    if (spelling !== literal) [result, copied] = [result + text.slice(copied, start) + spelling, end];
  }
  return result + text.slice(copied);
}

/** Mends the output of JSON.stringify, which writes 2^60 as 1152921504606847000: to most parsers, another integer. */
export const withExactIntegers = (json: string): string =>
  /[:,[]-?\d{16}/.test(json)
    ? respellNumbers(json, (literal) => (isLongInteger(literal) ? `${BigInt(Number(literal))}` : literal))
    : json;
