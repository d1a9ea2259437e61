import { afterAll, beforeAll, expect, it } from "vitest";
import { addPolicyEvents } from "../bench/policy-events.ts";
import { startStack } from "../harness/stack.ts";

const define = (kind, name, definition) => ({ kind, name, definition });
const crowd = (allow) => Array.from({ length: 30 }, (_, n) => define("agent", `crowd-${n}`, { allow }));
const REVERSIBLE = [{ tier: 0, reversible: true }];

/** Roles and tools come and go, so that today's policy does not tell what bore on a past call. */
const COMMANDS = [
  [
    "policy/apply",
    {
      definitions: [
        ...crowd(["a"]),
        define("role", "inner", { allow: ["fs:*"] }),
        define("role", "outer", { roles: ["inner"] }),
        define("agent", "ann", { roles: ["outer"] }),
        define("tool", "fs:*", REVERSIBLE),
      ],
    },
  ],
  ["policy/apply", { definitions: [define("tool", "FS:read", [{ tier: 3, reversible: false }])] }],
  ["policy/grant", { agent: "ann", pattern: "fs:write", list: "deny" }],
  ["policy/freeze", { agent: null }],
  ["policy/unfreeze", { agent: null }],
  ["agents/token", { agent: "bob" }],
  ["policy/apply", { definitions: [define("role", "everyone", { escalate: ["fs:list"] }), ...crowd(["b"])] }],
  ["policy/freeze", { agent: "ann" }],
  ["policy/unfreeze", { agent: "ann" }],
  ["policy/apply", { definitions: [define("agent", "ann", { allow: ["fs:list"] })], prune: true, overwrite: true }],
  ["policy/revoke", { agent: "ann", pattern: "fs:list" }],
];
const CALLS = ["ann", "bob"].flatMap((agent) =>
  ["fs:read", "fs:write", "fs:list"].map((action) => ({ agent, action })),
);

let stack;
const asItWas = [];

async function call(path, body?) {
  const { status, json, text } = await stack.api(body ? "POST" : "GET", path, body);
  expect(status, text).toBe(200);
  return json;
}

const look = (at?) =>
  Promise.all([
    call(at === undefined ? "/v1/policy" : `/v1/policy?at=${at}`),
    ...CALLS.map((asked) => call("/v1/policy/explain", { ...asked, at })),
  ]);

beforeAll(async () => {
  stack = await startStack();
  asItWas.push(await look());
  for (const [path, body] of COMMANDS) {
    await call(`/v1/${path}`, body);
    asItWas.push(await look());
  }
});
afterAll(() => stack?.stop());

it("explains a call, and exports, at each version as it did then", async () => {
  for (const [version, seen] of asItWas.entries()) expect(await look(`${version}`)).toEqual(seen);
});

it("tells each version alike in a page of any length, and in a history too long for pages", async () => {
  const alone = [];
  for (let version = COMMANDS.length; version > 0; version--) {
    alone.push(...(await call(`/v1/policy/history?limit=1&before=${version + 1}`)));
  }
  expect(alone.at(-1)).toMatchObject({ policy_version: 1, more: 14 });
  expect(alone[0].changes).toEqual([{ subject: "agent ann", lines: ["- allow fs:list"], widens: [] }]);
  expect(await call("/v1/policy/history")).toEqual(alone);

  await addPolicyEvents({ stack, call }, [{ name: "busy" }], 6000);
  const all = (await stack.cli(["history", "--json"])).json;
  expect(all.map((entry) => entry.policy_version)).toEqual(all.map((_, n) => 6000 + COMMANDS.length - n));
  expect(all.slice(6000)).toEqual(alone);
  for (const limit of [3, 1500, 5500]) {
    expect(await call(`/v1/policy/changes?limit=${limit}`)).toEqual(all.slice(0, limit).reverse());
    expect(await call(`/v1/policy/changes?limit=${limit}&agent=busy`)).toEqual(all.slice(0, limit).reverse());
  }
});
