import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { callHash, canonical } from "./call-hash.ts";

const VECTORS = "../shared/vectors/jcs/testdata";
const hash = (json, agent = "a", action = "x", key = "k") => callHash(key, agent, action, JSON.parse(json));

it("takes key order for the same call", () => {
  expect(hash('{"a":1,"b":{"c":2,"d":3}}')).toBe(hash('{"b":{"d":3,"c":2},"a":1}'));
});

it("takes any other difference for another call", () => {
  const args = [
    "{}",
    '{"a":null}',
    '{"a":1}',
    '{"a":"1"}',
    '{"a":[1,2]}',
    '{"a":[2,1]}',
    '{"__proto__":1}',
    '{"toJSON":1}',
  ];
  const texts = ["\\ud83d", "\\ud83e", "\\ufffd", "\\u00e9", "e\\u0301"].map((text) => `{"a":"${text}"}`);
  const hashes = [
    ...[...args, ...texts].map((json) => hash(json)),
    hash("{}", "b"),
    hash("{}", "a", "y"),
    hash("{}", "a", "x", "l"),
  ];
  expect(new Set(hashes).size).toBe(hashes.length);
});

it.skipIf(!existsSync(VECTORS))("agrees with the public RFC 8785 vectors", () => {
  const names = readdirSync(`${VECTORS}/input`);
  expect(names).toHaveLength(6);
  for (const name of names) {
    const read = (folder) => readFileSync(`${VECTORS}/${folder}/${name}`, "utf8");
    expect(canonical(JSON.parse(read("input")))).toBe(read("output"));
  }
});
