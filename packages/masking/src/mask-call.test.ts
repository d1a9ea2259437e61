import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { mask } from "./mask.ts";
import { maskCall } from "./mask-call.ts";

const SECRET = "q7Zr2LmX9vTb4KpW8sYd";

/** In the arguments, `«…»` is masked and nothing else is. */
function expectMasks(template, alwaysMasked?) {
  const json = JSON.stringify(template).replaceAll("§", SECRET);
  const { args } = maskCall({ args: JSON.parse(json.replace(/[«»]/g, "")) }, alwaysMasked);
  expect(args).toEqual(JSON.parse(json.replace(/«(.*?)»/g, (_all, secret) => mask(secret))));
}

describe("a secret in a field", () => {
  it.each([
    ...["password", "db_password", "apiKey", "X-API-Key", "access_token", "clientSecret", "Authorization", "DB_PASS"],
    ...["API_KEY_PROD", "DB_PASSWORD_2", "SecretString", "client-key-data", "token", "secret"],
  ])("is masked under the name %s", (name) => {
    expect(maskCall({ args: { [name]: "open sesame", path: "/a" } })).toEqual({
      args: { [name]: "▒▒▒▒ ▒▒▒▒▒▒", path: "/a" },
      masked: [name],
    });
  });

  it.each([
    { OPENAI_KEY: "«§»", key: "«§»" },
    { credentials: { user: "«a»", on: true } },
    { env: [{ name: "API_TOKEN", value: "«abc»" }] },
    { Name: "DB_PASSWORD", Value: "«x»" },
    { ParameterKey: "DBPassword", ParameterValue: "«x»" },
    { headers: [["X-Api-Key", "«abc»"]] },
    { argv: ["login", "--password", "«a b»", "go"] },
    { argv: ["curl", "-u", "ana:«hunter2»", "h"] },
    { argv: ["/usr/bin/mysql", "-u", "ana", "-p«hunter2»"] },
    { command: "sqlcmd", args: ["-U", "sa", "-P", "«x»"] },
    { lines: ["-----BEGIN PRIVATE KEY-----", "«§§§»", "«Ab==»", "-----END PRIVATE KEY-----"] },
    { element: "Password textbox", ref: "e12", text: "«x»" },
    { selector: "input[type=password]", value: "«x»" },
    { file_path: "/home/ana/.netrc", content: "«machine h login a password x»" },
    { path: "/home/ana/.pgpass", old_string: "«h:1:d:u:x»", new_string: "«h:1:d:u:y»" },
    { path: "/home/ana/.kube/config", content: "«users: x»" },
  ])("is masked in %j", (template) => expectMasks(template));

  it("is masked as a number, as a name and in the context", () => {
    const args = { db: { password: 1234 }, pay: 4111111111111111, seen: { [`sk-${SECRET}`]: 1 } };
    expect(maskCall({ args, context: { token: "abc" } })).toEqual({
      args: { db: { password: "▒▒▒▒" }, pay: "▒".repeat(16), seen: { [`${mask(`sk-${SECRET}`)}#0`]: 1 } },
      context: { token: "▒▒▒" },
      masked: ["db", "pay", "seen"],
    });
  });

  it("is masked alike in any key order", () => {
    const name = `sk-${SECRET}`;
    expect(maskCall({ args: { a: 1, [name]: 2 } })).toEqual(maskCall({ args: { [name]: 2, a: 1 } }));
  });

  it("leaves the request alone, and keeps an argument named __proto__", () => {
    const args = JSON.parse('{"__proto__":{"a":1},"token":"x"}');
    expect(JSON.stringify(maskCall({ args }).args)).toBe('{"__proto__":{"a":1},"token":"▒"}');
    expect(args.token).toBe("x");
  });
});

it.each([
  { from_token: "USDC", to_token: "OTHER", token: "DAI" },
  { action: "delete", secret: "prod/db" },
  { max_tokens: 4096, tokenizer: "bpe", key: "a/b", author: "x", bypass: "no", argv: ["secret", "rm"] },
  { path: "/srv/app/password.ts", content: "export {}" },
  { note: "▒▒▒ and [masked:3] are the agent's own text" },
])("masks nothing of %j, and says so", (args) => {
  expect(maskCall({ args })).toEqual({ args });
});

it("masks whole what the catalogue names", () => {
  expectMasks({ body: "«Dear Jo,»", to: "jo", rows: [{ ssn: "«1-2»", id: "7" }], "a.b": "«x»", a: { b: ["«y»"] } }, [
    "body",
    "rows.ssn",
    "a.b",
    "absent",
  ]);
  expect(maskCall({ args: { ill: true, age: 7 }, context: { ill: true } }, ["ill", "age"])).toEqual({
    args: { ill: "▒▒▒▒", age: "▒" },
    context: { ill: true },
    masked: ["ill", "age"],
  });
});

const REAL_CALLS = "../shared/coding-agents/real-calls.jsonl";

it.skipIf(!existsSync(REAL_CALLS))("masks nothing in the real calls of coding agents", () => {
  const calls = readFileSync(REAL_CALLS, "utf8").trim().split("\n");
  expect(calls.filter((line) => maskCall({ args: JSON.parse(line).tool_input }).masked)).toEqual([]);
});
