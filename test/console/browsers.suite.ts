import { get } from "node:http";
import { describe, expect, it } from "vitest";
import { stack } from "./api-stack.ts";

/** fetch would set the Host header and resolve the path itself. */
const statusOf = (path, headers = {}) =>
  new Promise((resolve, reject) => {
    const all = { authorization: `Bearer ${stack.adminToken}`, ...headers };
    get(stack.governanceUrl, { path, headers: all }, (response) => resolve(response.resume().statusCode)).on(
      "error",
      reject,
    );
  });

describe("what a browser gets", () => {
  it("confines the console, sets no cookie and allows no other origin", async () => {
    for (const path of ["/", "/v1/me", "/v1/people/none"]) {
      const { headers } = await stack.api("GET", path);
      expect(headers.get("content-security-policy")).toMatch(
        /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
      );
      expect(headers.get("content-security-policy")).not.toMatch(/unsafe|\*|data:|http/);
      expect(headers.get("x-content-type-options")).toBe("nosniff");
      expect(headers.get("cache-control")).toBe("no-store");
      expect([headers.get("set-cookie"), headers.get("access-control-allow-origin")]).toEqual([null, null]);
    }
  });

  it.each([
    [{ "sec-fetch-site": "cross-site" }, 403],
    [{ "sec-fetch-site": "same-site" }, 403],
    [{ origin: "http://127.0.0.1:1" }, 403],
    [{ origin: "null" }, 403],
    [{ host: "rebound.example" }, 403],
    [{ "sec-fetch-site": "same-origin" }, 200],
    [{ origin: stack.governanceUrl }, 200],
  ])("answers %j with %i", async (headers, status) => {
    for (const path of ["/v1/me", "/v1/sign-in/methods", "/v1/audit/health"])
      expect(await statusOf(path, headers)).toBe(status);
  });

  it("lets a link from another site open the page", async () => {
    expect(await statusOf("/", { "sec-fetch-site": "cross-site" })).toBe(200);
  });

  it.each(["/../gatehouse.js", "/%2e%2e/gatehouse.js", "/v1/audit/../../metrics", "/v1/audit/%2e%2e/%2e%2e/metrics"])(
    "serves nothing beyond the console and the ledger's API at %s",
    async (path) => expect([400, 403, 404]).toContain(await statusOf(path)),
  );

  it("passes a request's body and the auditor's answer through whole", async () => {
    const body = { agent: "nobody-at-all", dry_run: true };
    const [direct, passed] = await Promise.all(
      [stack.auditorUrl, stack.governanceUrl].map((base) => stack.api("POST", `${base}/v1/audit/erase`, body)),
    );
    expect([passed.status, passed.json]).toEqual([200, direct.json]);
    const env = { GATEHOUSE_URL: stack.governanceUrl, GATEHOUSE_TOKEN: stack.adminToken };
    const exported = await stack.cli(["audit", "export"], { env });
    expect(JSON.parse(exported.stdout.split("\n")[0])).toMatchObject({ index: 0, type: "EvaluatorAdopted" });
  });
});
