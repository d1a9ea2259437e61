// The small languages that people write on a command line. Each test passes only scripts that turn input into output.

/** Implementations disagree on a delimiter within brackets, so brackets must close before it. */
function endOfPattern(script: string, from: number, delimiter: string, isRegex: boolean): number {
  let bracket = -1;
  for (let at = from; at < script.length && script[at] !== "\n"; at++) {
    const character = script[at];
    if (character === delimiter) return bracket < 0 ? at + 1 : -1;
    if (bracket < 0) {
      if (character === "\\") at++;
      else if (isRegex && character === "[") bracket = script[at + 1] === "^" ? at + 1 : at;
    } else if (character === "[" && /[:.=]/.test(script[at + 1] ?? "")) {
      const named = /^\[:[a-z]+:\]/.exec(script.slice(at, at + 12))?.[0];
      if (named === undefined || /[a-z:]/.test(delimiter)) return -1;
      at += named.length - 1;
    } else if (character === "]" && at > bracket + 1) bracket = -1;
  }
  return -1;
}

const SED_PLAIN = /[\d\s$,~+!;{}pPdDnNgGhHxlqQz=]+/y;
const SED_FLAGS = /[gpiImM\d]*(?=[\s;}]|$)/y;

function skip(pattern: RegExp, script: string, at: number): number {
  pattern.lastIndex = at;
  return at >= 0 && pattern.test(script) ? pattern.lastIndex : -1;
}

/** It leaves out `r`, `w` and `e`, and the commands whose text runs to the end of the line. */
function isPlainSed(script: string): boolean {
  let at = 0;
  while (at >= 0 && at < script.length) {
    const [command, delimiter = ""] = [script[at], script[at + 1]];
    if (command === "/") {
      at = endOfPattern(script, at + 1, "/", true);
      if (script[at] === "I") at++;
    } else if ((command === "s" || command === "y") && /[/|#,:@!%_~]/.test(delimiter)) {
      at = endOfPattern(script, at + 2, delimiter, command === "s");
      at = at < 0 ? at : skip(SED_FLAGS, script, endOfPattern(script, at, delimiter, false));
    } else at = skip(SED_PLAIN, script, at);
  }
  return at >= 0;
}

/** A `>` is a comparison until the first `print`, and may be a redirect from there on. */
function isPlainAwk(script: string): boolean {
  const printing = script.includes("print") ? script.slice(script.indexOf("print")) : "";
  return !/system|getline|ENVIRON|ARG[VC]|SYMTAB|extension|@|\\\n/.test(script) && !/[>|]/.test(printing);
}

const isPlainJq = (script: string): boolean =>
  !/(?<![\w.])(env|import|include|modulemeta)\b|\$\s*ENV|\$[\s#]/.test(script);

export const IS_PLAIN = { sed: isPlainSed, awk: isPlainAwk, jq: isPlainJq };
