import { domainToASCII, domainToUnicode } from "node:url";
import addresses from "email-addresses";
import { type Match, maybe, no, YES } from "../match.ts";
import { ConditionError } from "./condition-error.ts";
import type { TextTest } from "./where.ts";
import { spend, type WorkBudget } from "./work-budget.ts";

/** `person` is the same for the local parts that many servers deliver to one inbox: `Ana.B+x` and `anab`. */
type Mailbox = { readonly local: string; readonly person: string; readonly domain: string };
/** With `wild`, `domain` is the ending that a domain must have. A `local` of `*` is any. */
type Recipient = Mailbox & { readonly wild: boolean };

/** SMTP allows 254 characters for the address, and the rest is for a name. */
const MAX_MAILBOX_LENGTH = 400;
const WORK_PER_CHARACTER = 20;
const WORK_PER_MAILBOX = 1500;
const WORK_PER_PARSED_CHARACTER = 15_000;
const WORK_PER_INTERNATIONAL_CHARACTER = 500;
const WORK_PER_PATTERN = 40;

/** Left out are quotes, and the `%` and `!` by which a server relays to another domain. */
const LOCAL = /^[\w#$&'*+/=?^`{|}~\u00a1-\uffff-]+(\.[\w#$&'*+/=?^`{|}~\u00a1-\uffff-]+)*$/;
const DOMAIN = /^[a-z\d_-]+(\.[a-z\d_-]+)*$/;
const NOT_ASCII = /[^\0-\x7f]/;

function asciiDomain(written: string): string | undefined {
  const lower = written.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const ascii = NOT_ASCII.test(lower) ? domainToASCII(lower) : lower;
  // Mail programs differ on characters that only map to those of a domain, such as full-width letters.
  return DOMAIN.test(ascii) && (ascii === lower || domainToUnicode(ascii) === lower) ? ascii : undefined;
}

/** For a bare `local@domain` that every mail program reads alike. */
function mailboxOf(address: string): Mailbox | undefined {
  const [local = "", written = "", more] = address.split("@");
  if (more !== undefined || !LOCAL.test(local) || local.normalize("NFKC") !== local) return undefined;
  const domain = /[\s<>]/.test(address) ? undefined : asciiDomain(written);
  return domain === undefined ? undefined : { local, person: local.toLowerCase().replace(/\+.*|\./g, ""), domain };
}

function compile(pattern: string): Recipient {
  const wild = /@\*(\.|$)/.test(pattern);
  // A stand-in label lets the rest be read as an address.
  const mailbox = pattern.length > MAX_MAILBOX_LENGTH ? undefined : mailboxOf(pattern.replace(/@\*(?=\.|$)/, "@x"));
  if (mailbox === undefined || (mailbox.local !== "*" && mailbox.local.includes("*"))) {
    throw new ConditionError(
      `"${pattern}" is not an address or a whole domain`,
      'write ana@example.com, "*@example.com" or, for its subdomains, "*@*.example.com"',
    );
  }
  return { ...mailbox, wild, domain: wild ? mailbox.domain.slice(1) : mailbox.domain };
}

/** The parser backtracks, so it is given one short mailbox at a time. */
function splitAtCommas(text: string): string[] {
  const parts: string[] = [];
  let [start, quoted] = [0, false];
  for (let i = 0; i < text.length; i++) {
    if (text[i] === '"') quoted = !quoted;
    if (text[i] !== "," || quoted) continue;
    parts.push(text.slice(start, i));
    start = i + 1;
  }
  return [...parts, text.slice(start)];
}

/** For a mailbox with a name or a comment, such as `Ana <ana@example.com>`. */
function parseMailbox(text: string, workBudget: WorkBudget): Mailbox | undefined {
  // The parser's time doubles with each comment within a comment.
  if (/\([^)]*\(/.test(text)) return undefined;
  spend(workBudget, text.length * WORK_PER_PARSED_CHARACTER);
  const parsed = addresses.parseOneAddress({ input: text, startAt: "mailbox" });
  if (parsed?.type !== "mailbox") return undefined;
  // A laxer parser could take an address from the name or a comment, or end this one at a comment within it.
  const around = text.replace(`"${parsed.address}" <`, "<").split(parsed.address);
  return around.length === 2 && !around.join("").normalize("NFKC").includes("@")
    ? mailboxOf(parsed.address)
    : undefined;
}

const UNCLEAR = maybe("is not a list of addresses that every mail program reads alike");

function read(text: string, workBudget: WorkBudget): Mailbox[] | Match {
  spend(workBudget, text.length * WORK_PER_CHARACTER);
  // A line break could start another header, and an encoded word could hide any character.
  if (/[\p{Cc}\u2028\u2029\\]|=\?/u.test(text)) return UNCLEAR;
  const mailboxes: Mailbox[] = [];
  for (const part of splitAtCommas(text)) {
    if (part.length > MAX_MAILBOX_LENGTH) return UNCLEAR;
    spend(workBudget, WORK_PER_MAILBOX + (NOT_ASCII.test(part) ? part.length * WORK_PER_INTERNATIONAL_CHARACTER : 0));
    const trimmed = part.trim();
    if (trimmed === "") continue;
    const mailbox = mailboxOf(trimmed) ?? parseMailbox(trimmed, workBudget);
    if (mailbox === undefined) return UNCLEAR;
    mailboxes.push(mailbox);
  }
  return mailboxes.length === 0 ? maybe("holds no address") : mailboxes;
}

const ELSEWHERE = no("holds none of its addresses");

function match(recipients: readonly Recipient[], mailboxes: Mailbox[] | Match, workBudget: WorkBudget): Match {
  if ("answer" in mailboxes) return mailboxes;
  spend(workBudget, recipients.length * mailboxes.length * WORK_PER_PATTERN);
  let matched = 0;
  for (const { local, person, domain } of mailboxes) {
    const near = recipients.filter((each) => (each.wild ? domain.endsWith(each.domain) : domain === each.domain));
    if (near.some((each) => each.local === "*" || each.local === local)) matched++;
    else if (near.some((each) => each.person === person)) {
      return maybe("matches only when letter case, dots or a +tag are ignored");
    }
  }
  if (matched === 0) return ELSEWHERE;
  return matched === mailboxes.length ? YES : maybe("holds addresses of which only some match");
}

export const emailTest: TextTest<Mailbox[] | Match, Recipient> = {
  kind: "email",
  compile,
  misspelt: () => undefined,
  read,
  match,
  emptyIsAbsent: true,
};
