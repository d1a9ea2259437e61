import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { maskCall } from "./mask-call.ts";
import { maskText } from "./mask-text.ts";

const shown = (args) => maskCall({ action: "a", args });
const filler = (length) => "Ab3".repeat(length).slice(0, length);

describe("a secret in a field", () => {
  it.each([
    "password",
    "db_password",
    "apiKey",
    "X-API-Key",
    "access_token",
    "clientSecret",
    "Authorization",
    "DB_PASS",
  ])("is masked under the name %s", (name) => {
    expect(shown({ [name]: "open sesame", path: "/a" })).toEqual({
      args: { [name]: "[masked:11]", path: "/a" },
      masked: [name],
    });
  });

  it.each([
    [{ db: { password: 1234 } }, { db: { password: "[masked:4]" } }],
    [{ credentials: { user: "a", on: true } }, { credentials: { user: "[masked:1]", on: true } }],
    [{ env: [{ name: "API_TOKEN", value: "abc" }] }, { env: [{ name: "API_TOKEN", value: "[masked:3]" }] }],
    [{ headers: [["X-Api-Key", "abc"]] }, { headers: [["X-Api-Key", "[masked:3]"]] }],
    [{ argv: ["login", "--password", "abc", "go"] }, { argv: ["login", "--password", "[masked:3]", "go"] }],
    [{ seen: { [`sk-${filler(20)}`]: 1 } }, { seen: { "[masked:23]#0": 1 } }],
  ])("is masked in %j", (args, expected) => {
    expect(shown(args).args).toEqual(expected);
  });

  it.each([
    [["curl", "-u", "ana:hunter2", "h"]],
    [["/usr/bin/mysql", "-u", "ana", "-phunter2"]],
    [["login", "-password", "hunter2"]],
    [[["Private-Token", "hunter2"]]],
    [{ Name: "DB_PASSWORD", Value: "hunter2" }],
    [{ ParameterKey: "DBPassword", ParameterValue: "hunter2" }],
  ])("alone is masked in %j", (value) => {
    expect(JSON.stringify(shown({ value }).args.value)).toBe(JSON.stringify(value).replace("hunter2", "[masked:7]"));
  });

  it("is shown alike in any key order", () => {
    const name = `sk-${filler(20)}`;
    expect(shown({ a: 1, [name]: 2 })).toEqual(shown({ [name]: 2, a: 1 }));
  });

  it("is masked in the context", () => {
    expect(maskCall({ action: "a", context: { token: "abc" } })).toEqual({ context: { token: "[masked:3]" } });
  });

  it("leaves ordinary arguments, and the request, alone", () => {
    const args = { max_tokens: 100, tokenizer: "bpe", key: "a/b", author: "x", bypass: "no", argv: ["secret", "rm"] };
    expect(shown(args)).toEqual({ args });
    const secret = { password: "abc" };
    shown(secret);
    expect(secret).toEqual({ password: "abc" });
  });

  it("keeps an argument named __proto__", () => {
    expect(JSON.stringify(shown(JSON.parse('{"__proto__":{"a":1},"token":"x"}')).args)).toBe(
      '{"__proto__":{"a":1},"token":"[masked:1]"}',
    );
  });
});

describe("a secret inside text", () => {
  it.each([
    ["PGPASSWORD=hunter2 psql", "PGPASSWORD=[masked:7] psql"],
    ["login --password hunter2; ls", "login --password [masked:7]; ls"],
    ["login --api-key='abc'", "login --api-key='[masked:3]'"],
    ['curl -H "Authorization: Bearer abc.def" h', 'curl -H "Authorization: Bearer [masked:7]" h'],
    ["curl -s -u ana:hunter2 h", "curl -s -u ana:[masked:7] h"],
    ["mysql -u root -phunter2 db", "mysql -u root -p[masked:7] db"],
    ["postgres://ana:hunter2@db.test/x", "postgres://ana:[masked:7]@db.test/x"],
    ["https://h.test/?api_key=abc&q=1", "https://h.test/?api_key=[masked:3]&q=1"],
    ["https://x-access-token:abc@h.test/r.git", "https://x-access-token:[masked:3]@h.test/r.git"],
    ["https://h.test/?token=abc#part", "https://h.test/?token=[masked:8]"],
    ['{"password": "abc"}', '{"password": "[masked:3]"}'],
    ["password=pa$$word", "password=[masked:2]$$[masked:4]"],
    [`use ghp_${filler(36)}.`, "use [masked:40]."],
    [`use sk-proj-${filler(30)}`, "use [masked:38]"],
    [`AKIA${"A1".repeat(8)}`, "[masked:20]"],
    [`eyJ${filler(10)}.${filler(10)}.${filler(10)}`, "[masked:35]"],
    [
      `-----BEGIN PRIVATE KEY-----\n${filler(64)}\nAb==\n-----END PRIVATE KEY-----`,
      "-----BEGIN PRIVATE KEY-----\n[masked:64]\n[masked:4]\n-----END PRIVATE KEY-----",
    ],
  ])("is masked in %s", (text, expected) => {
    expect(maskText(text)).toBe(expected);
  });

  it.each([
    'password      = "§"',
    "password:\t§",
    'password := "§"',
    'os.environ["API_KEY"] = "§"',
    "<dbPassword>§</dbPassword>",
    "login -password §",
    "login --password \\\n  §",
    "Server=a;Pwd=§;",
    "PASS=§ run",
    "SECRET_KEY_BASE=§",
    "Authorization: ApiKey §",
    "Accept: a; sid=§",
    "?h=Bearer%20§",
    "?next=a%3Ftoken%3D§",
    "aws configure set aws_secret_access_key §",
    "CREATE USER ana WITH PASSWORD '§'",
    "IDENTIFIED BY '§'",
    "docker login -u ana -p § h",
    "redis-cli -h h -a § ping",
    "curl -su ana:§ h",
    "curl 'h?a&b' \\\n  --user ana:§",
    "-----BEGIN PRIVATE KEY-----\n§\n-----END PRIVATE KEY-----",
    "-----BEGIN PRIVATE KEY----- § § -----END PRIVATE KEY-----",
    "-----BEGIN PRIVATE KEY-----\\r\\n§\\r\\n§\\r\\n-----END PRIVATE KEY-----",
    "-----BEGIN PGP PRIVATE KEY BLOCK-----\n\n§\n-----END",
  ])("alone is masked in %j", (text) => {
    expect(maskText(text.replaceAll("§", filler(200)))).toBe(text.replaceAll("§", "[masked:200]"));
  });

  it.each(["bEaReR §", "identified by '§'", "sshpass -p §", "x--token §"])(
    "is found in small letters in %j",
    (text) => {
      expect(maskText(text.replace("§", "a".repeat(20)))).toBe(text.replace("§", "[masked:20]"));
    },
  );

  it.each(["sk-", "glpat-", "xoxb-", "ya29.", "npm_", "eyJaaaaaaaa.aaaaaaaa."])("is known by %s alone", (start) => {
    expect(maskText(`use ${start}${"a".repeat(20)}`)).toBe(`use [masked:${start.length + 20}]`);
  });

  it.each(["a%20", "a\\n"])("is known by its shape after %j", (before) => {
    expect(maskText(`${before}ghp_${filler(36)}`)).toBe(`${before}[masked:40]`);
  });

  it.each([
    "# PRIVATE KEY-----\n/usr/local/sbin/wipeeverything",
    "rm -r /srv/token=/../../etc",
    "echo token=> /etc/passwd",
    "cat <token>/etc/passwd</dev/null",
    "reset-password ana",
    "--max-tokens 100 max_tokens=100",
    "TOKEN=$GITHUB_TOKEN make",
    "password=$(rm -rf /)",
    "TOKEN= rm -rf /",
    'env "password=" rm -rf /',
    "login --password\nreboot",
    "https://h.test:8443/a@b",
    "task-force-of-the-whole-quarter",
  ])("hides nothing of %j", (text) => {
    expect(maskText(text)).toBe(text);
  });

  it("never hides white space or a shell operator, and tells how much it hides", () => {
    const piece = fc.constantFrom(
      ...[
        "password=",
        "token: ",
        "--secret ",
        "Bearer ",
        "://a:",
        "@",
        "curl -u a:",
        `sk-${filler(20)}`,
        filler(14),
        "rm",
      ],
      ...[" ", "\n", "\t", ";", "&", "|", "<", ">", "(", ")", "`", "$", '"', "'", "\\", "{", "}"],
    );
    const structure = (text) => text.replace(/[^\s;&|<>()`$"'\\{}]/g, "x");
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const text = pieces.join("");
        const widened = maskText(text).replace(/\[masked:(\d+)\]/g, (_all, length) => "x".repeat(Number(length)));
        expect(structure(widened)).toBe(structure(text));
      }),
      { numRuns: 5000 },
    );
  });
});
