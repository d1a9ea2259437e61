import { digest } from "@gatehouse/protocol/digest";
import { GOVERNANCE_STREAM, SNAPSHOT_SUBJECT, serviceInbox } from "@gatehouse/protocol/subjects";
import { jetstreamManager } from "@nats-io/jetstream";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { startAgent } from "../conformance/agents.ts";
import { connectAs } from "../harness/nats.ts";
import { startStack } from "../harness/stack.ts";

/** Enough that does not compress for a snapshot of several pieces. */
const BALLAST = Array.from({ length: 2000 }, (_, n) => ({ agent: `other-${n}`, allow: [`x:${digest(`${n}`)}`] }));

let stack;
let nats;
let agents;
let standIn;

const codes = () =>
  Promise.all(
    [
      ["writer", "read:docs"],
      ["writer", "read:mail"],
      ["writer", "read:news"],
      ["frozen", "read:docs"],
      ["leaked", "read:docs"],
    ].map(async ([name, action]) => (await agents[name].send(JSON.stringify({ action }))).code),
  );
const CODES = ["granted", "explicit_deny", "not_granted", "frozen", "revoked"];

beforeAll(async () => {
  stack = await startStack({ auditor: 0 });
  nats = await connectAs(stack.natsUrl, stack.natsCreds.unrestricted, { inboxPrefix: serviceInbox("decision") });
  const documents = [
    { role: "everyone", allow: ["read:docs"], tools: { "read:*": { tier: 0, reversible: true } } },
    { agent: "writer", allow: ["read:mail", "read:news"] },
    ...BALLAST,
  ];
  await stack.apply(documents.map((document) => JSON.stringify(document)).join("\n---\n"));
  agents = {};
  for (const name of ["writer", "frozen", "leaked"]) agents[name] = await startAgent(stack, name);
  await stack.api("POST", "/v1/policy/grant", { agent: "writer", pattern: "read:mail", list: "deny" });
  await stack.api("POST", "/v1/policy/revoke", { agent: "writer", pattern: "read:news" });
  await stack.api("POST", "/v1/policy/freeze", { agent: "frozen" });
  await stack.api("POST", "/v1/agents/revoke-key", { key: agents.leaked.key });
});

afterEach(async () => {
  if (standIn === undefined) return;
  await standIn.drain();
  standIn = undefined;
  await stack.restart("governance");
});

afterAll(async () => {
  await Promise.all([nats?.close(), ...Object.values(agents ?? {}).map((agent) => agent.close())]);
  await stack?.stop();
});

/** Starts the replica again, and tells whether it read the stream's first message. */
async function startReadsHistory(options?) {
  let read = false;
  const watch = nats.subscribe(`$JS.API.STREAM.MSG.GET.${GOVERNANCE_STREAM}`, {
    callback: (_error, message) => {
      read ||= message.json().seq === 1;
    },
  });
  await nats.flush();
  await stack.restart("decision", options);
  await watch.drain();
  return read;
}

async function takePieces() {
  const pieces = [];
  for await (const { data } of await nats.requestMany(SNAPSHOT_SUBJECT, "", {
    strategy: "sentinel",
    maxWait: 10_000,
  })) {
    pieces.push(data);
  }
  return pieces;
}

async function answerInGovernancesPlace(pieces) {
  await stack.kill("governance");
  standIn = nats.subscribe(SNAPSHOT_SUBJECT, {
    callback(_error, message) {
      for (const piece of pieces) message.respond(piece);
    },
  });
  await nats.flush();
}

it("a replica starts from governance's snapshot, and not from the first event", async () => {
  expect(await startReadsHistory()).toBe(false);
  expect(await codes()).toEqual(CODES);
});

it("reads the whole history while governance is down", async () => {
  await stack.kill("governance");
  expect(await startReadsHistory()).toBe(true);
  expect(await codes()).toEqual(CODES);
  await stack.restart("governance");
});

it.each([
  ["lacks a piece", (pieces) => pieces.toSpliced(1, 1)],
  ["lacks its last piece", (pieces) => pieces.toSpliced(-2, 1)],
  ["is empty", (pieces) => pieces.slice(-1)],
  ["breaks off", (pieces) => pieces.slice(0, 2)],
])("reads the whole history when the snapshot %s", async (_name, damage) => {
  const pieces = await takePieces();
  expect(pieces.length).toBeGreaterThan(3);
  await answerInGovernancesPlace(damage(pieces));
  expect(await startReadsHistory()).toBe(true);
  expect(await codes()).toEqual(CODES);
});

/** A snapshot in which the writer holds a grant that has since been revoked. */
async function takeOutdated() {
  await stack.api("POST", "/v1/policy/grant", { agent: "writer", pattern: "read:news" });
  const pieces = await takePieces();
  await stack.api("POST", "/v1/policy/revoke", { agent: "writer", pattern: "read:news" });
  return pieces;
}

it("judges with a revoke that came after the snapshot", async () => {
  await answerInGovernancesPlace(await takeOutdated());
  expect(await startReadsHistory()).toBe(false);
  expect(await codes()).toEqual(CODES);
});

it("drops a snapshot whose stream has since been made again", async () => {
  const pieces = await takeOutdated();
  await (await jetstreamManager(nats)).streams.delete(GOVERNANCE_STREAM);
  await stack.restart("governance");
  await answerInGovernancesPlace(pieces);
  expect(await startReadsHistory()).toBe(true);
  expect(await codes()).toEqual(CODES);
});

it("takes a snapshot that is far larger than the policy in memory, within a small heap", async () => {
  const allow = Array.from({ length: 50 }, (_, n) => ({
    action: "read:*",
    where: { path: { glob: [`/srv/${n}/**`] } },
  }));
  const definitions = Array.from({ length: 5000 }, (_, n) => ({
    kind: "agent",
    name: `like-${n}`,
    definition: { allow },
  }));
  expect((await stack.api("POST", "/v1/policy/apply", { definitions })).status).toBe(200);
  expect(await startReadsHistory({ env: { NODE_OPTIONS: "--max-old-space-size=64" } })).toBe(false);
  expect(await codes()).toEqual(CODES);
});
