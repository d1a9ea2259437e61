// One stack for a test file, with the OIDC settings of docs/human-gates.md.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { temporaryFolder } from "../harness/cli.ts";
import { examples } from "../harness/manual.ts";
import { startStack } from "../harness/stack.ts";
import { CLIENT_SECRET, startProvider } from "./provider.ts";

export const inManual = (language) => examples("docs/human-gates.md", language);

export async function deploy({ webhooks = "[]", ...counts }) {
  const folder = temporaryFolder();
  function file(name, text) {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  }
  const provider = await startProvider();
  const env = {
    ...provider.settings(file("oidc", `${CLIENT_SECRET}\n`)),
    GATEHOUSE_WEBHOOKS_FILE: file("webhooks.yaml", webhooks),
  };
  const stack = await startStack({ ...counts, env });
  provider.register(`${stack.governanceUrl}/`);
  afterAll(async () => {
    provider.stop();
    await stack.stop();
    rmSync(folder, { recursive: true });
  });

  async function post(path, body) {
    const { status, json, text } = await stack.api("POST", path, body);
    if (status !== 200) throw new Error(`${path}: ${text}`);
    return json;
  }

  const addPerson = async (name, roles, more = {}) => (await post("/v1/people/add", { name, roles, ...more })).token;

  /** An agent that is granted `pattern`, and asks over HTTP. */
  async function addAgent(agent, pattern) {
    const { token } = await post("/v1/agents/token", { agent });
    await post("/v1/policy/grant", { agent, pattern });
    const ask = async (action, args?, context?) =>
      (await stack.api("POST", `${stack.decisionUrl}/v1/decide`, { action, args, context }, token)).json;
    return { token, ask };
  }

  return { stack, provider, folder, file, post, addPerson, addAgent };
}
