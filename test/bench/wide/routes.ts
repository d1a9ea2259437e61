import type { Gatehouse } from "../gatehouse.ts";

const READS = [
  ...["", "/groups", "?state=all", "?state=cancelled&agent=agent-0", "?state=used"].map((rest) => `/v1/gates${rest}`),
  ...["agents", "agents?search=77", "agent?name=agent-99", "people", "me", "sign-in/methods"].map(
    (rest) => `/v1/${rest}`,
  ),
  ...["policy/catalogue", "policy/history", "openapi.json", "audit/openapi.json"].map((rest) => `/v1/${rest}`),
  "/v1/audit/recent?agent=agent-99",
];

/** The routes that change something are timed through their commands, and the ledger's searches in `audit`. */
export async function timeRoutes({ call, stack }: Gatehouse, time, { human_gate_id }) {
  for (const path of READS) await time(`GET ${path}`, () => call(path));
  await time("GET /v1/gates/ID", () => call(`/v1/gates/${human_gate_id}`));
  const asked = { agent: "agent-99", action: "level-0:x" };
  await time("POST /v1/gates/states", () => call("/v1/gates/states", { ids: [human_gate_id], ...asked }));
  await time("POST /v1/policy/explain", () => call("/v1/policy/explain", { ...asked, action: "service-0:op-9" }));
  await time("POST /v1/sign-in/token and /v1/sign-out", async () => {
    const { token } = await call("/v1/sign-in/token", {});
    const { status, text } = await stack.api("POST", "/v1/sign-out", {}, token);
    if (status !== 200) throw new Error(text);
  });
}
