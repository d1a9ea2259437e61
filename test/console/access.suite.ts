import { beforeAll, describe, expect, it } from "vitest";
import { addAgent, addPerson, post, stack } from "./api-stack.ts";

const ROLES = ["admin", "policy", "approver", "auditor"];
const ANYONE = [...ROLES, "agent", "nobody"];
const LEDGER = ["admin", "policy", "auditor"];
const GATES = ["policy", "approver", "auditor"];

const WHO_MAY = {
  "GET /v1/openapi.json": ANYONE,
  "GET /v1/sign-in/methods": ANYONE,
  "POST /v1/sign-in/redeem": ANYONE,
  "POST /v1/sign-in/oidc/start": ANYONE,
  "POST /v1/sign-in/oidc/finish": ANYONE,
  "POST /v1/sign-in/link": ROLES,
  "POST /v1/sign-in/token": ROLES,
  "POST /v1/sign-out": ROLES,
  "GET /v1/me": ROLES,

  "GET /v1/people": ["admin", "auditor"],
  "POST /v1/people/add": ["admin"],
  "POST /v1/people/change": ["admin"],
  "POST /v1/people/token": ["admin"],
  "POST /v1/people/remove": ["admin"],
  "POST /v1/people/readmit": ["admin"],

  "GET /v1/gates": GATES,
  "GET /v1/gates/groups": GATES,
  "GET /v1/gates/{id}": GATES,
  "POST /v1/gates/states": GATES,
  "POST /v1/gates/approve": ["approver"],
  "POST /v1/gates/reveal": ["approver"],
  "POST /v1/gates/reject": ["approver"],

  "GET /v1/standing": GATES,
  "GET /v1/standing/{id}": GATES,
  "POST /v1/standing/add": ["approver"],
  "POST /v1/standing/draft": ["approver"],
  "POST /v1/standing/approve": ["approver"],
  "POST /v1/standing/revoke": ["approver", "policy"],

  "GET /v1/tasks": GATES,
  "GET /v1/tasks/{id}": GATES,
  "POST /v1/tasks/end": ["approver", "policy"],

  "GET /v1/budgets": GATES,
  "POST /v1/budgets/show": GATES,
  "POST /v1/budgets/reset": ["policy"],

  "GET /v1/policy": ROLES,
  "GET /v1/policy/catalogue": ROLES,
  "GET /v1/policy/history": ROLES,
  "GET /v1/policy/changes": ROLES,
  "POST /v1/policy/explain": ROLES,
  "POST /v1/policy/plan": ["policy", "auditor"],
  "POST /v1/policy/apply": ["policy"],
  "POST /v1/policy/grant": ["policy"],
  "POST /v1/policy/revoke": ["policy"],
  "POST /v1/policy/freeze": ["policy"],
  "POST /v1/policy/unfreeze": ["policy"],

  "GET /v1/agents": ROLES,
  "GET /v1/agent": ROLES,
  "POST /v1/agents/enroll": ["admin", "policy"],
  "POST /v1/agents/token": ["admin", "policy"],
  "POST /v1/agents/revoke-key": ["admin", "policy"],
  "POST /v1/agents/retire": ["policy"],

  "GET /v1/audit/openapi.json": ANYONE,
  "GET /v1/audit/recent": ROLES,
  "GET /v1/audit/entries": LEDGER,
  "GET /v1/audit/entry": LEDGER,
  "GET /v1/audit/counts": LEDGER,
  "GET /v1/audit/denied": LEDGER,
  "GET /v1/audit/actions": LEDGER,
  "GET /v1/audit/last-seen": LEDGER,
  "GET /v1/audit/health": LEDGER,
  "GET /v1/audit/checkpoint": LEDGER,
  "GET /v1/audit/proof": LEDGER,
  "GET /v1/audit/bundle": LEDGER,
  "POST /v1/audit/erase": ["admin"],
  "POST /v1/audit/recover": ["admin"],
  "POST /v1/audit/reindex": ["admin"],
};

describe("who may call each route", () => {
  const tokens = { nobody: null };
  beforeAll(async () => {
    for (const role of ROLES) tokens[role] = await addPerson(`only-${role}`, [role]);
    tokens.agent = (await addAgent("prying-agent", "read:docs")).token;
  });

  it("lists every route that OpenAPI describes", async () => {
    const documents = await Promise.all(
      ["/v1/openapi.json", "/v1/audit/openapi.json"].map((path) => stack.api("GET", path)),
    );
    const routes = documents.flatMap(({ json }) =>
      Object.entries(json.paths).flatMap(([path, methods]) =>
        Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
      ),
    );
    expect(routes.sort()).toEqual(Object.keys(WHO_MAY).sort());
    const { requestBody, security } = documents[0].json.paths["/v1/gates/approve"].post;
    expect(requestBody.content["application/json"].schema.required).toEqual(["ids"]);
    expect(security).toEqual([{ person: [] }]);
  });

  // An empty body is invalid, which is found only after the caller is let in, and so changes nothing.
  it.each(Object.entries(WHO_MAY))("%s", async (route, allowed) => {
    const [method, path] = route.replace("{id}", "HG-0").split(" ");
    const expected = (caller) => (allowed.includes(caller) ? "let in" : caller === "nobody" ? 401 : 403);
    for (const base of [stack.governanceUrl, ...(path.startsWith("/v1/audit/") ? [stack.auditorUrl] : [])]) {
      const outcomes = await Promise.all(
        ANYONE.map(async (caller) => {
          const { status, text } = await stack.api(
            method,
            base + path,
            method === "POST" ? {} : undefined,
            tokens[caller],
          );
          return [caller, [200, 400, 404].includes(status) && !text.includes("no such route") ? "let in" : status];
        }),
      );
      expect(outcomes).toEqual(ANYONE.map((caller) => [caller, expected(caller)]));
    }
  });

  it("records an agent's attempts at both services as violations", async () => {
    const attempts = async () =>
      (await stack.api("GET", "/v1/audit/entries?kind=violation&agent=prying-agent&limit=500")).json.entries.map(
        (entry) => entry.data.detail,
      );
    await expect.poll(attempts).toEqual(expect.arrayContaining(["POST /v1/policy/grant", "POST /v1/audit/erase"]));
  });
});

describe("a change to a person", () => {
  const statuses = (token) =>
    Promise.all(
      [
        `${stack.governanceUrl}/v1/people`,
        `${stack.urls["governance-2"]}/v1/people`,
        `${stack.auditorUrl}/v1/audit/health`,
      ].map(async (url) => (await stack.api("GET", url, undefined, token)).status),
    );

  it("holds from the next request in every service, for tokens and sessions", async () => {
    const token = await addPerson("leaver", ["auditor"]);
    const session = (await stack.api("POST", "/v1/sign-in/token", undefined, token)).json.token;
    const both = async () => [...(await statuses(token)), ...(await statuses(session))];
    expect(await both()).toEqual(Array(6).fill(200));
    await post("/v1/people/change", { name: "leaver", roles: ["approver"] });
    expect(await both()).toEqual(Array(6).fill(403));
    await post("/v1/people/remove", { name: "leaver" });
    expect(await both()).toEqual(Array(6).fill(401));
    await addPerson("leaver", ["auditor"]);
    expect(await both()).toEqual(Array(6).fill(401));
  });

  it("never leaves the deployment without an admin", async () => {
    await post("/v1/people/remove", { name: "only-admin" });
    expect((await stack.api("POST", "/v1/people/remove", { name: "admin" })).status).toBe(409);
    expect((await stack.api("POST", "/v1/people/change", { name: "admin", roles: ["policy"] })).status).toBe(409);
  });
});
