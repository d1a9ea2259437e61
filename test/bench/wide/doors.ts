import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { NEW, newClient, proxied, stdio, textOf, WITNESS } from "../../doors/mcp-clients.ts";
import { runCli, temporaryFolder } from "../../harness/cli.ts";
import type { Gatehouse } from "../gatehouse.ts";

/** Each way in, as the agent with the most rules and with the fleet's size of arguments. */
export async function timeDoors({ stack, call }: Gatehouse, time, args: { path: string; text: string }) {
  const agent = "agent-99";
  const { token } = await call("/v1/agents/token", { agent });
  async function post(path: string, body: object) {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const response = await fetch(stack.decisionUrl + path, { method: "POST", headers, body: JSON.stringify(body) });
    assert.equal(response.status, 200);
    return response.json();
  }
  const action = "service-0:op-9";
  await time("HTTP: decide and report", async () => {
    const { audit_ref } = await post("/v1/decide", { action, args });
    await post("/v1/report", { audit_ref, outcome: "succeeded" });
  });
  const actions = Array.from({ length: 1000 }, (_, n) => `service-${n % 50}:op-${Math.floor(n / 50)}`);
  await time("HTTP: grantable, of 1,000 actions", () => post("/v1/grantable", { actions }));
  const question = {
    subject: { type: "agent", id: agent },
    action: { name: action, properties: args },
    resource: { type: "file", id: "a" },
  };
  await time("AuthZEN: one evaluation", () => post("/access/v1/evaluation", question));
  await time("AuthZEN: five evaluations", () =>
    post("/access/v1/evaluations", { ...question, evaluations: Array(5).fill({}) }),
  );

  const cwd = temporaryFolder();
  const env = {
    GATEHOUSE_NATS_URL: stack.natsUrl,
    GATEHOUSE_CREDS: (await stack.enroll(agent)).credsFile,
    HOME: `${cwd}/home`,
    TMPDIR: cwd,
  };
  const client = newClient(NEW);
  try {
    await client.connect(stdio(proxied("wide", "--", ...WITNESS), env));
    await time("MCP proxy: list the tools", () => client.listTools());
    await time("MCP proxy: a call", async () =>
      assert.equal(textOf(await client.callTool({ name: "echo", arguments: args })), JSON.stringify(args)),
    );
    const input = JSON.stringify({
      tool_name: "Write",
      tool_input: { file_path: `${cwd}/a`, content: args.text },
      cwd,
    });
    await time("The hook: a Write", async () =>
      assert.match((await runCli(`${cwd}/home/.gatehouse`, ["hook", "claude-code"], { env, input })).stdout, /"allow"/),
    );
    await time("gatehouse hook install", async () =>
      assert.equal(
        (await runCli(`${cwd}/home/.gatehouse`, ["hook", "install", "--settings", `${cwd}/settings.json`], { env }))
          .code,
        0,
      ),
    );
    await time("gatehouse tools import", async () =>
      assert.equal((await stack.cli(["tools", "import", "--name", "wide", "--", ...WITNESS])).code, 0),
    );
  } finally {
    await client.close();
    rmSync(cwd, { recursive: true });
  }
}
