// Programs and statements that take a password under a name that does not say so.
import { readValue, reportValue, valueAfter } from "./read-value.ts";
import { anyOf, eachMatch, type Rule } from "./rule.ts";

const OTHER_WORDS = String.raw`(?:\\\n|[^\n;|]){0,200}?`;
const QUOTE = String.raw`\\?["']?`;

/** Programs, and what stands just before the password among their arguments. Options are case-sensitive. */
const OPTIONS: [programs: string[], before: string][] = [
  [["mysql", "mariadb", "7z ", "unrar "], "-p(?=\\S)"],
  [["sqlcmd", "osql", "bcp ", "mosquitto_", "ipmitool"], "-P ?"],
  [[" login", "mongo", "sshpass", "twine "], "-p[ =]?"],
  [["redis-cli", "valkey-cli"], "-a "],
  [["ldapsearch", "ldapmodify", "ldapadd"], "-w "],
  [["curl"], String.raw`(?:-[a-zA-Z]{0,4}u|--user|--proxy-user)[ =]?${QUOTE}[\w.@+$-]{0,64}:`],
  [["smbclient"], String.raw`-U ?${QUOTE}[\w.@\\/-]{1,64}%`],
  [["lftp"], String.raw`-u ${QUOTE}[\w.@-]{1,64},`],
  [["ssh-keygen"], "-[NP] "],
  [["zip "], "-P "],
  [["gh secret"], "(?:-b|--body)[ =]"],
  [["openssl"], "-(?:k |pass(?:in|out)? pass:)"],
];

function optionRule([programs, before]: (typeof OPTIONS)[number]): Rule {
  const program = anyOf(programs);
  // The search ends at the next command, and starts anew where the program is named again, so no text is read twice.
  const words = String.raw`(?:\\\n|(?!&& |${program})[^\n;|]){0,200}?`;
  const lead = new RegExp(String.raw`${program}${words}(?<=[ \t])${before}(?![-\s])`, "g");
  return {
    keywords: programs,
    find: (text, found) =>
      eachMatch(lead, text, (_lead, end) => {
        const value = readValue(text, end);
        reportValue(value, found);
        lead.lastIndex = value.start + value.text.length;
      }),
  };
}

const READERS = ["-stdin", "--with-token", "sudo -S", "chpasswd", "gh secret", "secret put", "secret create"];
const PRINTS = String.raw`\b(?:echo(?: -n)?|printf(?: ["']?%s(?:\\n)?["']?)?) `;
const SQL_LEADS = ["identified ", "password"];

/** Oracle's programs take `user/password@database`. */
const ORACLE_LOGIN = /sqlplus (?:-\w{1,8} ){0,2}\w{1,64}\/([^\s@;|&]+)/g;

export const COMMAND_RULES: readonly Rule[] = [
  {
    keywords: ["sqlplus"],
    find: (text, found) =>
      eachMatch(ORACLE_LOGIN, text, ({ 1: password = "" }, end) => found(end - password.length, end)),
  },
  ...OPTIONS.map(optionRule),
  valueAfter(READERS, String.raw`${PRINTS}(?=[^\n|]{1,512}\| ?[^\n;|]{0,200}?${anyOf(READERS)})`),
  valueAfter(READERS, `${anyOf(READERS)}${OTHER_WORDS}<<< ?`),
  valueAfter(
    SQL_LEADS,
    String.raw`\b(?:identified (?:with \w{1,32} )?by|(?:with|encrypted|login|user \S{1,64}|role \S{1,64}) password) {1,4}(?=\\?["'])`,
  ),
  valueAfter(["machine "], String.raw`\bmachine \S{1,128}\s{1,16}(?:login \S{1,128}\s{1,16})?password `),
  valueAfter([".pgpass"], String.raw`:(?:\d{2,5}|\*):[\w*-]{1,64}:[\w*.@-]{1,64}:`),
  valueAfter(["htpasswd"], String.raw`htpasswd -[a-z]{0,4}b[a-z]{0,4} \S{1,128} \S{1,64} `),
];
