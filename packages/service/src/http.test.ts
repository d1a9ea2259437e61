import { Registry } from "prom-client";
import { expect, it } from "vitest";
import { createServer } from "./http.ts";

const settings = { GATEHOUSE_HOST: "0.0.0.0", GATEHOUSE_ALLOWED_HOSTS: ["gate.example"] };
const server = createServer({ settings, log: console, metrics: new Registry(), ready() {} });
server.post("/open", { config: { access: "public" } }, () => ({}));

it.each([
  ["GET", "/healthz", "10.1.2.3:8080", 200],
  ["GET", "/readyz", "[fd00::7]:8080", 200],
  ["GET", "/metrics", "10.1.2.3", 200],
  ["GET", "/readyz", "rebound.example", 403],
  ["POST", "/open", "10.1.2.3:8080", 403],
  ["POST", "/open", "gate.example", 200],
])("answers %s %s for the Host %s with %i", async (method, url, host, status) => {
  expect((await server.inject({ method, url, headers: { host } })).statusCode).toBe(status);
});

it("reads little of a stranger's body, and none for a route that does not exist", async () => {
  const post = (url, payload) =>
    server.inject({ method: "POST", url, payload, headers: { "content-type": "application/json" } });
  expect((await post("/open", `"${"x".repeat(40_000)}"`)).json().error.message).toMatch(/limit of 32 KiB/);
  expect((await post("/absent", "{ not JSON")).statusCode).toBe(404);
});
