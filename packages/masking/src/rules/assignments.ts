// A suspect name and its value, in the many ways that shells, configuration files and programs join the two.
import { NAME_KEYWORDS, type Suspicion, suspicionOf } from "../names.ts";
import { isHashOrUuid, isSecret, looksRandom } from "../values.ts";
import { readValue, reportValue, type Value } from "./read-value.ts";
import { anyOf, eachMatch, matchAt, type Rule } from "./rule.ts";

const NAME_TO_ITS_END = new RegExp(String.raw`${anyOf(NAME_KEYWORDS)}[\w-]*`, "gi");
const NAME_FROM_ITS_START = /(?<=((?:(?:api|access|secret|private) (?=key))?[\w-]{0,64}))/iy;

const QUOTE = String.raw`(?:\\?["'])`;
const BLANKS = "[ \\t]{0,32}";
const JOINS = {
  // Kubernetes' `name: X` and `value: Y`, and the like in JSON and XML.
  apart: String.raw`${QUOTE}?,?(?:\s|\\n){1,64}(?:[+-] {2,32})?${QUOTE}?value${QUOTE}?${BLANKS}[:=]${BLANKS}|${QUOTE},${QUOTE}value${QUOTE}:`,
  typed: String.raw`(?:\??: ?&?[A-Za-z][\w.<>[\]| ]{0,40}| string) = ${BLANKS}`,
  // In a shell the word after `TOKEN= ` is a command, and the one after `TOKEN=>` is a file to overwrite.
  tight: String.raw`${QUOTE}?\]?(?:=(?![=>])|%3D)|>(?=[^<>\s]{1,512}</\w[\w:.-]{0,64}>)`,
  spaced: String.raw`${QUOTE}?\]?(?::[ \t]{1,32}[|>]-?\r?\n${BLANKS}|${BLANKS}:=${BLANKS}|${BLANKS}:[ \t]{1,32}|[ \t]{1,32}(?:=>|\??=|={2,3}(?= ${QUOTE}))(?!=)${BLANKS}|=> ?(?=${QUOTE}))|${QUOTE}(?::|=>)${BLANKS}`,
  typedInto: String.raw`${QUOTE}?\]?${QUOTE}\)\.(?:fill|type|send_?keys)\(`,
  colon: ":",
  listed: String.raw`${QUOTE}?\]?${QUOTE}, ?(?=${QUOTE})|\((?=${QUOTE})`,
  blank: String.raw`[ \t]{1,32}(?:\\\n${BLANKS}|is:? |to )?(?![-=:])`,
};
type Join = keyof typeof JOINS;
const JOIN_NAMES = Object.keys(JOINS) as Join[];
const JOIN = new RegExp(`(${Object.values(JOINS).join(")|(")})`, "iy");

/** A variable in YAML or JSON whose value stands before its name. */
const VALUE_THEN_NAME = /\bvalue["']?: {0,4}(?=\S{1,256}\s{1,64}["']?name["']?: ?["']?([\w-]{1,64}))/g;
const DECLARES = /(?<=\b(?:ENV|ARG|setx?|setenv|SET) {1,4}(?:-\w{1,3} )?)/y;
const NO_VALUE =
  /^(?:null|nil|none|undefined|true|false|yes|no|default|string|str|number|int|bool|boolean|any|await|new|required|optional|bearer|basic|[|>[-]*)$/i;
/** Source code that fetches a secret, such as `config.token` or `getToken(`. */
const EXPRESSION = /^[A-Za-z_][\w$]*(?:\??\.[A-Za-z_][\w$]*)*(?:\.[A-Za-z_][\w$]*!?$|[([])/;
const MORE_WORDS = /(?: [\w.!-]{1,64}){1,32}(?=\r?$)/my;
const HAS_OWN_RULE = /(?:authorization|cookie)$/i;
const REREAD_CHARACTERS = 128;

function holdsSecret(text: string, name: Name, join: Join, value: Value): boolean {
  const { suspicion } = name;
  const random = () => isSecret(value.text, suspicion === "remote" ? suspicion : "possible");
  if (!value.quoted) {
    const next = text[value.start + value.text.length];
    if (NO_VALUE.test(value.text)) return false;
    if (EXPRESSION.test(next === "(" ? `${value.text}(` : value.text) && !looksRandom(value.text)) return false;
  }
  if (join === "blank") {
    const isOption = name.text.startsWith("-") || matchAt(DECLARES, text, name.start) !== null;
    // Prose and commands put any word after "token", so only one that could be nothing else counts.
    if (isOption) return isSecret(value.text, suspicion);
    const isSubcommand = suspicion === "remote" || (suspicion === "possible" && name.text.includes("-"));
    return !isSubcommand && !isHashOrUuid(value.text) && !/^[~.]*\//.test(value.text) && random();
  }
  if (join === "listed" || (join === "colon" && suspicion !== "sure")) return random();
  if (!value.quoted && join !== "tight" && join !== "apart" && suspicion === "likely") {
    if (/^[A-Za-z_.-]+$/.test(value.text)) return random();
  }
  return isSecret(value.text, suspicion);
}

type Name = { readonly text: string; readonly start: number; readonly suspicion: Suspicion };

export const valuesBeforeNames: Rule = {
  keywords: ["value:", 'value":'],
  find: (text, found) =>
    eachMatch(VALUE_THEN_NAME, text, ({ 1: name = "" }, end) => {
      const suspicion = suspicionOf(name);
      const value = suspicion && readValue(text, end);
      if (suspicion && value && isSecret(value.text, suspicion)) reportValue(value, found);
    }),
};

export const assignments: Rule = {
  keywords: NAME_KEYWORDS,
  find(text, found) {
    NAME_TO_ITS_END.lastIndex = 0;
    for (let match = NAME_TO_ITS_END.exec(text); match !== null; match = NAME_TO_ITS_END.exec(text)) {
      const nameEnd = NAME_TO_ITS_END.lastIndex;
      const joined = matchAt(JOIN, text, nameEnd);
      if (joined === null) continue;
      const start = match.index - (matchAt(NAME_FROM_ITS_START, text, match.index)?.[1]?.length ?? 0);
      const name = text.slice(start, nameEnd);
      const suspicion = suspicionOf(name);
      if (suspicion === undefined) continue;

      const join = JOIN_NAMES[joined.findIndex((group, index) => index > 0 && group !== undefined) - 1] as Join;
      const value = readValue(text, nameEnd + joined[0].length);
      const valueEnd = value.start + value.text.length;
      const isHeader = HAS_OWN_RULE.test(name) && /[ =]/.test(text.slice(value.start, valueEnd + 1));
      if (!isHeader && holdsSecret(text, { text: name, start, suspicion }, join, value)) {
        const runsOn = !value.quoted && join === "spaced" && /phrase|mnemonic/i.test(name);
        const more = (runsOn && matchAt(MORE_WORDS, text, valueEnd)?.[0]) || "";
        reportValue({ text: value.text + more, start: value.start }, found);
        NAME_TO_ITS_END.lastIndex = valueEnd;
      } else {
        // A value that is no secret may hold another name, as in `key=token=…`. Only its end is read again.
        NAME_TO_ITS_END.lastIndex = Math.max(nameEnd, valueEnd - REREAD_CHARACTERS);
      }
    }
  },
};
