import { GOVERNANCE_STREAM, TASK_NEWS_SUBJECT } from "@gatehouse/protocol/subjects";
import postgres from "postgres";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { SNAPSHOT_EVERY_CHARACTERS } from "../../services/governance/src/snapshots/take.ts";
import { startAgent } from "../conformance/agents.ts";
import { connectAs } from "../harness/nats.ts";
import { startStack } from "../harness/stack.ts";
import { appendEvents } from "../upgrade/appended.ts";

const POLICY = `
agent: builder
allow: [fs:read, db:select, pay:invoice, mail:send]
tools:
  fs:read: { tier: 0, reversible: true }
  db:select: { tier: 0, reversible: true }
  mail:send: { tier: 0, reversible: true }
  pay:invoice: { tier: 3 }
budgets:
  mails: { action: mail:send, max: 2, per: 1h }
`;

let stack;
let agent;
let sql;
let nats;
let lastEnd;

const send = (body, verb?) => agent.send(JSON.stringify(body), verb);
const codeOf = async (action) => (await send({ action })).code;
const stored = () => sql`select * from governance.snapshots`;
const untilStored = () => vi.waitFor(async () => expect(await stored()).toHaveLength(1), 20_000);
async function openAndEndTask() {
  const { task } = await send({}, "task");
  expect(await send({ task }, "end")).not.toHaveProperty("error");
}

/** Gives what governance logged as it started. */
async function restartGovernance() {
  const before = stack.log("governance").length;
  await stack.restart("governance");
  return stack.log("governance").slice(before);
}

beforeAll(async () => {
  stack = await startStack();
  sql = postgres(stack.databaseUrls.superuser);
  nats = await connectAs(stack.natsUrl, stack.natsCreds.unrestricted);
  await stack.apply(POLICY);
  agent = await startAgent(stack, "builder");
  await send({ action: "mail:send" });
  await stack.cli(["gates", "approve", (await send({ action: "pay:invoice" })).human_gate_id]);
  await openAndEndTask();
  [{ lastEnd }] = await sql`select max(position)::int as "lastEnd" from governance.events where type = 'TaskEnded'`;

  const filler = { type: "CallsCounted", data: { spends: [] }, reason: "x".repeat(2 ** 16) };
  await appendEvents(stack.databaseUrls.governance, Array(SNAPSHOT_EVERY_CHARACTERS / 2 ** 16).fill(filler));
  await untilStored();
  await stack.cli(["revoke", "builder", "db:select"]);
});

afterAll(async () => {
  await Promise.all([agent?.close(), sql?.end(), nats?.close()]);
  await stack?.stop();
});

it("governance starts from its snapshot, with its totals, approvals and ended tasks, and the later events", async () => {
  expect(await restartGovernance()).toContain("starting from the snapshot");
  expect((await stack.cli(["export"])).stdout).toContain("pay:invoice");
  await stack.restart("decision");
  const codes = [];
  for (const action of ["fs:read", "db:select", "mail:send", "mail:send"]) codes.push(await codeOf(action));
  expect(codes).toEqual(["granted", "not_granted", "granted", "over_budget"]);
  expect(await send({ action: "pay:invoice" })).toMatchObject({ verdict: "ALLOW" });

  const news = [];
  nats.subscribe(TASK_NEWS_SUBJECT, { callback: (_error, message) => news.push(message.json()) });
  await nats.flush();
  await openAndEndTask();
  await expect.poll(() => news.find(({ ended }) => ended)).toMatchObject({ previous: lastEnd });
});

it.each([
  ["has a changed body", "body = set_byte(body, 4, get_byte(body, 4) # 1)"],
  ["has no code that authenticates it", "mac = ''"],
  ["is moved to another event", "(position, digest) = (select position, digest from governance.events limit 1)"],
])("ignores and replaces a snapshot that %s", async (_name, change) => {
  await sql.unsafe(`update governance.snapshots set ${change}`);
  const [damaged] = await stored();
  expect(await restartGovernance()).toContain("the stored snapshot is ignored");
  expect(await codeOf("mail:send")).toBe("over_budget");
  await expect.poll(async () => (await stored())[0].taken_at).not.toEqual(damaged.taken_at);
});

it("ignores a snapshot whose event the database does not hold, as after a restore", async () => {
  const [{ position, digest }] = await stored();
  const setDigest = (to) =>
    sql.begin(async (tx) => {
      await tx`alter table governance.events disable trigger append_only`;
      await tx`update governance.events set digest = ${to} where position = ${position}`;
      await tx`alter table governance.events enable always trigger append_only`;
    });
  await stack.cli(["grant", "builder", "db:select"]);
  await stack.kill("governance");
  await setDigest("another history");
  expect(await restartGovernance()).toContain(`the database does not hold its last event, ${position}`);
  await setDigest(digest);
});

it("starts without a snapshot that was deleted, and takes another", async () => {
  await stack.kill("governance");
  await sql`delete from governance.snapshots`;
  expect(await restartGovernance()).not.toContain("snapshot");
  expect(await codeOf("mail:send")).toBe("over_budget");
  await untilStored();
});

it("an auditor starts at the first event that its ledger lacks", async () => {
  expect((await stack.cli(["audit", "verify"])).code).toBe(0);
  await stack.kill("auditor");
  await stack.cli(["freeze", "builder"]);
  const asked = [];
  const watch = nats.subscribe(`$JS.API.STREAM.MSG.GET.${GOVERNANCE_STREAM}`, {
    callback: (_error, message) => asked.push(message.json().seq),
  });
  await nats.flush();
  await stack.restart("auditor");
  const [{ last }] = await sql`select max(position) as last from governance.events`;
  expect((await stack.cli(["audit", "prove", `audit://governance/${last}`])).code).toBe(0);
  expect((await stack.cli(["audit", "verify"])).code).toBe(0);
  await watch.drain();
  expect(Math.min(...asked)).toBeGreaterThan(1);
});
