import { Client } from "undici";
import { beforeAll, describe, expect, it } from "vitest";
import { answerGate, entriesOf, post, stack, tokenOf } from "./fleet.ts";

const POLICY = `
agent: caller
allow: [doc:read, doc:shred]
deny: [{ action: doc:read, when: "has(args.secret)" }]
tools:
  doc:read: { tier: 0, reversible: true }
  doc:shred: { tier: 3, reversible: false }
`;

const subject = { type: "agent", id: "caller" };
const resource = { type: "doc", id: "1" };
const named = (name, properties?) => ({ action: { name, properties } });

describe("the HTTP doors", () => {
  let token;
  const one = (body, headers?) => post(token, "/access/v1/evaluation", { subject, resource, ...body }, headers);
  const many = (evaluations, more?) =>
    post(token, "/access/v1/evaluations", { subject, resource, evaluations, ...more });
  beforeAll(async () => {
    await stack.apply(POLICY);
    token = await tokenOf("caller");
  });

  it.each(["/v1/decide", "/v1/wait", "/v1/report", "/v1/grantable", "/access/v1/evaluation", "/access/v1/evaluations"])(
    "%s takes only an agent's token",
    async (path) => {
      for (const other of [undefined, "gatehouse_agent_0", stack.adminToken]) {
        expect(await post(other, path, {})).toMatchObject({ status: 401, json: { error: { code: "unauthorized" } } });
      }
    },
  );

  it("checks each request of a connection by its own token and Host", async () => {
    const client = new Client(stack.decisionUrl);
    const { token: spare, key } = (await stack.api("POST", "/v1/agents/token", { agent: "spare-caller" })).json;
    async function ask(bearer, { path = "/v1/decide", method = "POST", ...more } = {}) {
      const headers = { authorization: `Bearer ${bearer}`, ...more };
      const { body } = await client.request({ path, method, headers, body: '{"action":"doc:read"}' });
      const { agent, code, error } = await body.json();
      return error?.code ?? `${agent} ${code}`;
    }
    for (const [bearer, more, expected] of [
      [token, {}, "caller granted"],
      [token, { host: "evil.example" }, "forbidden"],
      [token, { method: "PUT" }, "not_found"],
      [token, { path: "/v1/wait" }, "invalid_request"],
      ["gatehouse_agent_0", {}, "unauthorized"],
      [spare, {}, "spare-caller not_granted"],
    ]) {
      expect([await ask(bearer, more), await ask(bearer, more)]).toEqual([expected, expected]);
    }
    await stack.api("POST", "/v1/agents/revoke-key", { key });
    expect(await ask(spare)).toBe("spare-caller revoked");
    await client.close();
  });

  it("gives a malformed request a recorded DENY, and serves the next", async () => {
    const huge = { action: "doc:read", args: { text: "x".repeat(3 * 2 ** 20) } };
    const refs = [];
    for (const body of ["", "{", "[]", '{"action":"doc:read","args":{"n":1e400}}', huge]) {
      const { status, json } = await post(token, "/v1/decide", body);
      expect([status, json.verdict, json.code]).toEqual([200, "DENY", "invalid_request"]);
      refs.push(json.audit_ref);
    }
    expect((await post(token, "/v1/decide", { action: "doc:read" })).json.verdict).toBe("ALLOW");
    const recorded = async () => (await entriesOf("caller", "decision")).map(({ audit_ref }) => audit_ref);
    await expect.poll(recorded).toEqual(expect.arrayContaining(refs));
    expect((await post(token, "/v1/wait", {})).status).toBe(400);
    expect((await post(token, "/v1/wait", { human_gate_id: "HG-0" })).status).toBe(404);
  });

  it("ties an AuthZEN approval to its resource", async () => {
    const { json, headers } = await one({ ...named("doc:shred"), unknown: 1 }, { "x-request-id": "r-1" });
    expect(headers.get("x-request-id")).toBe("r-1");
    const { id } = await answerGate("caller");
    expect(json).toMatchObject({ decision: false, context: { verdict: "ESCALATE", human_gate_id: id } });
    expect((await one({ ...named("doc:shred"), resource: { type: "doc", id: "2" } })).json.decision).toBe(false);

    // An evaluation past the stop is not judged, so the approval is still there.
    const options = { evaluations_semantic: "deny_on_first_deny" };
    expect((await many([named("doc:burn"), named("doc:shred")], { options })).json.evaluations).toHaveLength(1);
    const twice = (await many([named("doc:shred"), named("doc:shred")])).json.evaluations;
    expect(twice.map(({ decision }) => decision).sort()).toEqual([false, true]);
  });

  it("judges a batch item by item, in order", async () => {
    const secret = { ...resource, properties: { secret: 1 } };
    const items = [
      named("doc:read", { secret: 1 }),
      { resource: secret },
      {},
      7,
      { action: {} },
      { ...named("doc:read", { secret: 0 }), resource: secret },
    ];
    const { evaluations } = (await many(items, named("doc:read"))).json;
    expect(evaluations.map(({ decision, context }) => [decision, context.code ?? context.error.status])).toEqual([
      [false, "explicit_deny"],
      [false, "explicit_deny"],
      [true, "granted"],
      [false, 400],
      [false, 400],
      [false, 400],
    ]);
    const options = { evaluations_semantic: "permit_on_first_permit" };
    expect((await many(items, { ...named("doc:read"), options })).json.evaluations).toHaveLength(3);
    expect((await many([], named("doc:read"))).json.decision).toBe(true);
    expect((await one({})).status).toBe(400);
  });

  it("refuses and records another agent as the subject", async () => {
    const other = { ...named("doc:read"), subject: { type: "agent", id: "someone-else" } };
    expect([(await one(other)).status, (await many([named("doc:read"), other])).status]).toEqual([403, 403]);
    await expect.poll(() => entriesOf("caller", "violation")).toMatchObject([{ attempt: "foreign_subject" }, {}]);
  });

  it("holds a batch to the limits", async () => {
    const refusal = async (sending) => (await sending).json.error.message;
    expect(await refusal(many(Array(1001).fill({}), named("doc:read")))).toContain("1000");
    const bulky = named("doc:read", { text: "x".repeat(100_000) });
    expect(await refusal(many(Array(1000).fill({}), bulky))).toContain("With their defaults");
    const rounded = JSON.stringify({ subject, resource, ...named("doc:read", { n: 0 }) }).replace(":0", ":1e400");
    expect(await refusal(post(token, "/access/v1/evaluation", rounded))).toContain("2^53");
  });

  it("lists its AuthZEN endpoints", async () => {
    expect(await (await fetch(`${stack.decisionUrl}/.well-known/authzen-configuration`)).json()).toEqual({
      policy_decision_point: stack.decisionUrl,
      access_evaluation_endpoint: `${stack.decisionUrl}/access/v1/evaluation`,
      access_evaluations_endpoint: `${stack.decisionUrl}/access/v1/evaluations`,
    });
  });
});
