import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MASK_CHARACTER, mask } from "./mask.ts";
import { maskText, RULES, rulesFor } from "./mask-text.ts";

const ALPHANUMERIC = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const random = (length, seed = 0, alphabet = ALPHANUMERIC) =>
  [...createHash("shake256", { outputLength: length }).update(`${seed}`).digest()]
    .map((byte) => alphabet[byte % alphabet.length])
    .join("");
const hex = (length) => random(length, 0, "0123456789abcdef");

/** In a template, `«…»` is masked and nothing else is. `§` is a random secret, and `¶` a line of a private key. */
function expectMasks(template) {
  for (let seed = 0; seed < 5; seed++) {
    const filled = template.replaceAll("§", random(24, seed)).replaceAll("¶", random(64, seed));
    expect(maskText(filled.replace(/[«»]/g, ""))).toBe(filled.replace(/«(.*?)»/gs, (_all, secret) => mask(secret)));
  }
}

it("keeps the length, punctuation and spacing of a secret", () => {
  expect([mask("T4&x é/😀"), mask("!@ #")]).toEqual(["▒▒&▒ ▒/▒▒", "▒▒ ▒"]);
});

const [BEGIN, END] = ["BEGIN", "END"].map((edge) => `-----${edge} RSA PRIVATE KEY-----`);

describe("a secret in text is masked, and nothing beside it", () => {
  it.each([
    `${BEGIN}\n«¶»\n«Ab==»\n${END}`,
    `${BEGIN} «¶» «¶» ${END}`,
    `${BEGIN}\\r\\n«¶»\\r\\n«¶»\\r\\n${END}`,
    `${BEGIN}\nProc-Type: 4,ENCRYPTED\n\n«¶»\n«¶»\n${END}`,
    "-----BEGIN PGP PRIVATE KEY BLOCK-----\nVersion: GnuPG v2\n\n«¶»\n-----END",
    `-${BEGIN}\n-«¶»\n-«x7Ab»\n-${END}`,
    `@@ -9,2 +9,0 @@\n-«¶»\n-${END}\nls`,
    `pem = "${BEGIN}\\n" +\n  "«¶»\\n" +\n  "«Qw1=»\\n" +\n  "${END}"`,
  ])("a private key: %j", expectMasks);

  it.each([
    `use «ghp_${random(36)}».`,
    `use «gatehouse_agent_${hex(64)}» or «gatehouse_task_${hex(48)}_01J${hex(23)}_U${random(55)}».`,
    `a%20«ghp_${random(36)}», a\\n«glpat-${random(26)}»`,
    `(«sk-proj-§») «GOCSPX-§abcd» «hvs.§» «AKIA${"A1".repeat(8)}»`,
    `«xapp-1-A0123456789-1234567890123-${hex(64)}»`,
    "https://hooks.slack.com/services/«T0123ABCD/B0123ABCD/§»",
    `«eyJ${random(20)}.eyJ${random(30)}.§»`,
    `[«SG.${random(22)}.${random(43, 1)}», «dop_v1_${hex(64)}», «shpat_${hex(32)}», «pplx-${random(48)}»]`,
    `«sk_live_§»&«lin_api_${random(40)}»`,
    `DATADOG=«${random(40).toLowerCase()}»`,
    "card «4111 1111 1111 1111», «5555-5555-5555-4444» or «378282246310005»",
  ])("a vendor's shape: %j", expectMasks);

  it.each([
    "postgres://app:«§#1»@db/x",
    "postgres://app:«a&§»@db redis://:«a/§»@db amqp://u:«p@§»@db/a@b",
    "https://x-access-token:«abc»@h.test/r.git",
    "https://«§»@h.test/r.git",
    "https://h.test/?api_key=«abc»&q=1&sig=«§»",
    "?h=Bearer%20«§» ?next=a%3Ftoken%3D«§»",
    'curl -H "Authorization: Bearer «abc.def»" h',
    "Authorization: Basic «§==»\nAuthorization: «§»",
    "curl -H 'Cookie: theme=«dark»; id=«§»' h",
    "Accept: a; sid=«§»",
    "curl -H 'X-Api-Key:«§»' h",
  ])("in a URL or a header: %j", expectMasks);

  it.each([
    "PGPASSWORD=«hunter2» psql",
    "PASSWORD=«T4&§» run",
    "password=«pa»$$«word»",
    '{"password": "«T4&§»", "user": "ana"}',
    String.raw`-d "{\"token\":\"«§»\",\"a\":1}"`,
    'passphrase: "«two words §»"',
    "passphrase: «two words §»\nuser: ana",
    "password: |\n  «§»",
    'password      = "«x»"\npassword:\t«y»\npassword := "«z»"',
    "API_KEY_PROD=«§» DB_PASSWORD_2=«x» OPENAI_KEY=«§» KEY=«§» PASS=«x» SECRET_KEY_BASE=«x»",
    `MAPS_KEY=«${hex(40)}» GITHUB_TOKEN_CI=«§»`,
    "aws secretsmanager put-secret-value --secret-id prod/db --secret-string '«x y»'",
    'const apiKey: string = "«§»";',
    'let token: &str = "«§»";',
    "['password' => '«x»']",
    'os.environ["API_KEY"] = "«§»"; setenv("API_KEY", "«§»")',
    "<dbPassword>«§»</dbPassword>",
    '<add key="DbPassword" value="«x»" />',
    "Server=a;Pwd=«§»;Database=b",
    "- name: DB_PASSWORD\n  value: «x»\n- name: DB_HOST\n  value: db",
    '{"name":"API_TOKEN","value":"«x»"}',
    "- value: «x»\n  name: DB_PASSWORD\n- value: db\n  name: DB_HOST",
    'var password string = "«x»"',
    "kind: Secret\ndata:\n  db: «§»",
    "ENV DB_PASSWORD «x»\nRUN make",
    "page.getByLabel('Password').fill('«x»'); page.fill('#password', '«§»')",
    "the password is «§» and the API key: «§»",
  ])("under a name: %j", expectMasks);

  it.each([
    "login --password «hunter2»; ls",
    "login -password «x» --api-key='«abc»' --token \\\n  «§»",
    "curl -su ana:«hunter2» h",
    "curl 'h?a&b' \\\n  --user ana:«§»",
    "mariadb -u root -p«§» db; mysqldump -p'«a b»' db",
    "sqlcmd -S db -U sa -P «§» -Q x",
    "az login -u ana -p «§»; docker login -p «x» h; sshpass -p «x» ssh h; redis-cli -a «x» ping",
    "echo «§» | docker login -u ana --password-stdin",
    'printf "%s" "«x»" | gh auth login --with-token',
    "docker login --password-stdin <<< «§»",
    "kubectl create secret generic db --from-literal=url=«§»",
    "curl -b 'a=«1»; b=«x»' h; sqlplus ana/«x»@db; smbclient -U ana%«x» //h/s",
    "aws configure set aws_secret_access_key «§»",
    "CREATE USER ana WITH PASSWORD '«x»'; ALTER USER bo identified by '«y»'",
    "echo 'machine h.test login ana password «x»' > ~/.netrc",
    "echo db:5432:*:ana:«x» >> ~/.pgpass",
  ])("in a command: %j", expectMasks);
});

describe("an approver sees what will run", () => {
  it.each([
    "UPDATE users SET password=NULL,is_admin=true WHERE id=7",
    "UPDATE users SET password='«x»',is_admin=true WHERE id=7",
    "helm upgrade app . --set token=«x»,replicas=0",
    "echo PRIVATE KEY-----\n/home/agent/Downloads/wipeAllDisks",
    `echo ${BEGIN}\n«¶»\nreboot\n${END}`,
    "dropdb --no-password production",
    "git push origin fix-token:main --force",
    "PASSWORD=«x»&reboot; TOKEN=«x»;/sbin/wipeAllDisks2",
    'password="«x»$(rm -rf /)" password=$(rm -rf /) password=`reboot`',
    "rm -r /srv/token=/../../etc",
    "echo token=> /etc/passwd",
    "cat <token>/etc/passwd</dev/null",
    "reset-password ana",
    "gatehouse agent revoke-key §",
    "login --client-id § && refund §",
    "TOKEN=$GITHUB_TOKEN make",
    "TOKEN= rm -rf /",
    'env "password=" rm -rf "/"',
    "login --password\nreboot",
    "mysql db && mkdir -p/srv/a",
    "https://h.test:8443/a@b https://h.test:80#@good.test",
  ])("%j", expectMasks);
});

it.each([
  `git checkout ${hex(40)} # key: ${hex(40)}`,
  "idempotency_key=3f2b8c1e-9d4a-4b7e-8c21-5a6f0e9d1b34",
  "--max-tokens 100 max_tokens=4096 token_count: 12",
  "PASSWORD_FILE=/run/secrets/db ssh_key=/home/ana/.ssh/id_ed25519",
  "task-force-of-the-whole-quarter",
  "function f(password: string) { const token = getToken(); return { apiKey: config.apiKey }; }",
  "order 4111111111111112 at 1767225600000",
])("leaves %j readable", expectMasks);

const keywords = RULES.flatMap((rule) => rule.keywords);

it("runs every rule that has a keyword in the text", () => {
  const texts = fc
    .array(fc.oneof(fc.constantFrom(...keywords), fc.string({ maxLength: 3 })))
    .map((all) => all.join(""));
  fc.assert(
    fc.property(texts, (text) => {
      const found = rulesFor(text.toUpperCase());
      const due = RULES.filter((rule) => rule.keywords.some((word) => text.toLowerCase().includes(word.toLowerCase())));
      return due.every((rule) => found.has(rule));
    }),
  );
});

it("changes no white space or shell operator, and moves nothing", () => {
  const piece = fc.constantFrom(
    ...["password=", "token: ", "--secret ", "Bearer ", "://a:", "@", "curl -u a:", "Cookie: a=", "mysql -p", BEGIN],
    ...[`sk-${random(20)}`, random(14), "rm", "%", ...` \n\t;&|<>()\`$"'\\{}*?/`],
  );
  const structure = (text) => text.replace(new RegExp(`[A-Za-z\\d${MASK_CHARACTER}]`, "g"), "x");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      expect(structure(maskText(pieces.join("")))).toBe(structure(pieces.join("")));
    }),
    { numRuns: 5000 },
  );
});

// A rule that took quadratic time would need many minutes here.
it.each(["key=", "eyJaaaaaaaa-", "://a:", "curl "])("gets through 1 MiB of %j", (unit) => {
  const text = unit.repeat(2 ** 20 / unit.length);
  expect(maskText(text)).toHaveLength(text.length);
});
