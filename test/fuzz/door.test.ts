import { readFileSync } from "node:fs";
import { parseVerifier } from "@gatehouse/proofs/keys";
import { agentInbox, agentSubject, VERBS } from "@gatehouse/protocol/subjects";
import fc from "fast-check";
import { afterAll, beforeAll, expect, it } from "vitest";
import { verifier } from "../../packages/evidence/src/verify/verify.ts";
import { walk } from "../../packages/evidence/src/walk.ts";
import { BundleDamage, NoBundle } from "../../packages/ledger/src/bundle.ts";
import { ledgerOf } from "../conformance/agents.ts";
import { BASE_POLICY, command, httpAgent, natsAgent } from "../faults/agents.ts";
import { jsonOf } from "../harness/cli.ts";
import { startStack } from "../harness/stack.ts";
import { mutationsOf, runs } from "./mutations.ts";

let stack;
let agents;
let smallBundle;

beforeAll(async () => {
  stack = await startStack();
  await command(stack, "policy/apply", { definitions: BASE_POLICY });
  agents = await Promise.all([natsAgent(stack, "fuzzer"), httpAgent(stack, "fuzzer")]);
  for (const action of ["read:docs", "pay:invoice", "job:1"]) await agents[0].ask({ action, args: { page: 1 } });
  smallBundle = (await stack.api("GET", "/v1/audit/bundle")).text;
});
afterAll(async () => {
  await agents?.[0].close();
  await stack?.stop();
});

const anyObject = fc.dictionary(fc.string({ unit: "binary" }), fc.jsonValue({ stringUnit: "binary" }));
const bodies = fc.oneof(
  fc.uint8Array(),
  fc.json(),
  fc
    .record({
      action: fc.constantFrom("read:docs", "pay:invoice", "governance:grant", ""),
      args: anyObject,
      context: anyObject,
    })
    .map(JSON.stringify),
  {
    weight: 4,
    arbitrary: mutationsOf(
      '{"action":"read:docs","args":{"path":"/a/b","n":[1,2.5,{"token":"abc"}]},"context":{"task":"t"}}',
      '{"action":"pay:invoice","args":{"command":"curl -u me:secret https://example.org"}}',
      '{"human_gate_id":"HG-0123456789ABCDEF","timeout_ms":0}',
      '{"audit_ref":"audit://run/1/fuzzer","outcome":"failed"}',
      '{"actions":["read:docs","job:1"]}',
    ),
  },
);

it("answers every body alike at both doors, allows only what is granted, and records each verdict", async () => {
  const verbs = fc.oneof({ weight: 3, arbitrary: fc.constant("decide") }, fc.constantFrom(...VERBS));
  const requests = fc.sample(fc.tuple(bodies, verbs), runs(600));
  const seen = [];
  while (requests.length > 0) {
    const asking = requests.splice(0, 50).map(async ([body, verb]) => {
      const bytes = Buffer.from(body);
      const replies = await Promise.all(agents.map((agent) => agent.ask(bytes, verb, 30_000)));
      const [code, other] = replies.map((reply) => reply.error?.code ?? reply.code);
      const about = `${verb} ${JSON.stringify(bytes.toString())}`;
      expect(other, about).toBe(code);
      expect(["unavailable", "no_answer", "approved"], about).not.toContain(code);
      if (code === "granted") expect(jsonOf(new TextDecoder().decode(bytes))?.action, about).toBe("read:docs");
      seen.push(...replies);
    });
    await Promise.all(asking);
  }
  expect(new Set(seen.flatMap(({ verdict }) => verdict ?? []))).toEqual(new Set(["ALLOW", "DENY", "ESCALATE"]));

  const audit = async (verb) => (await stack.cli(["audit", verb, "--json"])).json;
  const [ledger, verification, replay] = await Promise.all([ledgerOf(stack), audit("verify"), audit("replay")]);
  const refs = new Set(ledger.map((entry) => entry.audit_ref));
  expect(seen.filter(({ audit_ref }) => audit_ref && !refs.has(audit_ref))).toEqual([]);
  expect([verification.problems, replay.mismatches]).toEqual([[], []]);
});

it("answers at no reply subject but a plain one of the agent's own, and goes on", async () => {
  const [{ nats, key, ask }] = agents;
  const heard = [];
  nats.subscribe(`${agentInbox(key)}.fuzz.>`, { callback: (_error, { subject }) => heard.push(subject) });
  for (const reply of fc.sample(mutationsOf(`${agentInbox(key)}.fuzz.${"tail.".repeat(8)}end`), runs(300))) {
    // White space would end the protocol's own field, and the client refuses it.
    if (/^\S+$/.test(reply)) nats.publish(agentSubject("decide", key), '{"action":"read:docs"}', { reply });
  }
  await expect.poll(async () => (await ask({ action: "read:docs" })).verdict).toBe("ALLOW");
  expect(heard).not.toEqual([]);
  expect(heard.filter((subject) => !/^[\w.-]{1,128}$/.test(subject))).toEqual([]);
});

it("verifies no changed bundle whose entries or payloads differ", async () => {
  const keys = [parseVerifier(readFileSync(stack.layout.checkpointVerifiers, "utf8"))];
  async function verifiedLines(text: string) {
    const [checking, lines] = [verifier({ keys, saved: [] }), []];
    try {
      await walk([Buffer.from(text)], [checking, { entry: (line) => lines.push([line?.text, line?.payload]) }]);
    } catch (error) {
      if (error instanceof BundleDamage || error instanceof NoBundle) return undefined;
      throw error;
    }
    return checking.finish(undefined).ok ? lines : undefined;
  }
  const original = await verifiedLines(smallBundle);
  expect(original.length).toBeGreaterThan(3);
  const property = fc.asyncProperty(mutationsOf(smallBundle), async (text) => {
    expect((await verifiedLines(text)) ?? original).toEqual(original);
  });
  await fc.assert(property, runs(300));
});
