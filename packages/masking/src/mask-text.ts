// Every expression here starts at a fixed word and never scans the same text twice, so time is linear in the text.
import { SECRET_NAME } from "./names.ts";

export const mask = (secret: string): string => `[masked:${secret.length}]`;

/** No white space, quote or shell operator: a mask must not hide part of a command from an approver. */
const plainBut = (more = "") => String.raw`[^\s"'\`;&|<>(){}\\${more}]`;
const QUOTE = String.raw`(?:\\?["'])?`;

const BLANKS = "[ \\t]{0,32}";
const WORD_GAP = String.raw` {1,4}(?:\\\n${BLANKS})?`;
const OTHER_WORDS = String.raw`(?:\\\n|[^\n;|]){0,160}?`;

/** What stands before a secret in a command, a URL, a header or a configuration file. */
const LEADS = [
  `authorization${QUOTE} ?[:=] {0,4}${QUOTE}(?:bearer|basic|token|api-?key|key|bot|oauth|ssws|negotiate|ntlm) {1,4}`,
  // In a shell, the word after `TOKEN= ` is a command, and the one after `TOKEN=>` a file that is overwritten.
  String.raw`(?:${SECRET_NAME})${QUOTE}\]?(?:=|%3D|${BLANKS}:=?${BLANKS}|[ \t]{1,32}=${BLANKS})${QUOTE}`,
  `(?:${SECRET_NAME})>(?=${plainBut()}{1,256}</[\\w:-]{0,32}(?:${SECRET_NAME})>)`,
  `(?:-| )-(?:[a-z]{1,16}-){0,3}(?:${SECRET_NAME}|pass)${WORD_GAP}${QUOTE}(?!-)`,
  String.raw`\bbearer(?: {1,4}|%20)(?=[\w.~+/=-]{12})`,
  "[?&](?:key|sig|signature|pass|pwd|auth|x-amz-signature)=",
  String.raw`\bpass=${QUOTE}|; ?(?:pwd|sid|j?session(?:id)?|phpsessid)=`,
  String.raw`\baws_(?:secret_access_key|session_token) {1,4}${QUOTE}(?![-=:])`,
  String.raw`\b(?:identified by|(?:create|alter) (?:user|role) ${OTHER_WORDS} password) {1,4}\\?'`,
  String.raw`\bcurl ${OTHER_WORDS}(?:-[a-z]{0,4}u|-user)[ =]?${QUOTE}[\w.@+-]{0,64}:`,
  String.raw`\b(?:mysql(?:dump)? ${OTHER_WORDS}(?<= )-p|sshpass -p ?)${QUOTE}`,
  String.raw`\b(?:docker login ${OTHER_WORDS}(?<= )-p|redis-cli ${OTHER_WORDS}(?<= )-a) ${QUOTE}`,
];
// A URL's password comes first, so that a user named `token` cannot have the host masked with it.
const NAMED = new RegExp(
  `(://${plainBut("/:?#")}{0,128}:)(${plainBut("/?#")}{1,256})(?=@)|(${LEADS.join("|")})(${plainBut()}+)`,
  "gi",
);

const SHAPES = [
  String.raw`sk-[\w-]{20,}`,
  String.raw`[sr]k_(?:live|test)_\w{16,}`,
  String.raw`(?:gh[pousr]|github_pat|npm|hf|whsec|gatehouse_agent|gatehouse_person)_[A-Za-z\d]{20}\w*`,
  String.raw`glpat-[\w-]{20,}`,
  String.raw`xox[abeprs]-[\w-]{10,}`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
  String.raw`AIza[\w-]{35}`,
  String.raw`ya29\.[\w-]{20,}`,
  String.raw`S[UAO][A-Z2-7]{56}\b`,
  String.raw`(?<!-)eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`,
];
// An escape such as `%20` or `\n` ends a word too.
const SHAPED = new RegExp(String.raw`(\b|%[\dA-Fa-f]{2}|\\[nrt])(${SHAPES.join("|")})`, "g");

const PEM_BODY = /PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\[rn]){1,32}[A-Za-z\d+/=]+){1,256}/g;
/** A line that could be the path of a program is not taken for key material. */
const PEM_LINE = /(?<=\s|\\n)(?:(?=[a-z\d+/]*[A-Z])[A-Za-z\d+/]{24,}={0,2}|[A-Za-z\d+/]+={1,2})/g;

/** A `$` stays in sight, with the name of an environment variable after it. */
const maskValue = (value: string): string =>
  value.includes("$")
    ? value.replace(/\$[A-Z_][A-Z_\d]+|([^$]+)/g, (all, run?: string) => (run === undefined ? all : mask(run)))
    : mask(value);

/** No secret has a `..` step, and a mask over one would hide where a path leads. */
const maskNamed = (all: string, ...[inUrl, password, lead, value]: (string | undefined)[]): string =>
  value?.includes("/../") ? all : (inUrl ?? lead) + maskValue(password ?? value ?? "");

const ANY = new RegExp(`${NAMED.source}|${SHAPED.source}|PRIVATE KEY[- ]`, "i");
const SHORTEST = 6;
/** Whatever is masked has one of these in or before it. Plain words and paths have none, and this finds that quickly. */
const SIGNS = /[:=>%_]|[ -]-| \\?'|[A-Z][A-Z]|[Bb][Ee][Aa][Rr]|eyJ|sk-|glpat-|xox|ya29/;

export function maskText(text: string): string {
  if (text.length < SHORTEST || !SIGNS.test(text) || !ANY.test(text)) return text;
  return text
    .replace(NAMED, maskNamed)
    .replace(SHAPED, (_all, escaped, token) => escaped + mask(token))
    .replace(PEM_BODY, (body) => body.replace(PEM_LINE, mask));
}
