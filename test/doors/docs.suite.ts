import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { connect } from "@gatehouse/client";
import { beforeAll, describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { cleanEnv } from "../harness/cli.ts";
import { examples, inRepository, runShell } from "../harness/manual.ts";
import { answerGate, closeAtEnd, folder, stack, tokenOf } from "./fleet.ts";
import { FRAMEWORKS, scriptedModels } from "./frameworks.ts";
import { FILESYSTEM, newClient, OLD, stdio } from "./mcp-clients.ts";

const example = (page, heading, language) => examples(`docs/${page}.md`, language, heading)[0];

describe("the examples in the docs", () => {
  const cwd = folder("docs");
  let env;
  const run = async (...[program, ...args]) => (await promisify(execFile)(program, args, { cwd, env })).stdout;
  const shell = (page, heading) => runShell(example(page, heading, "sh"), cwd, env);

  beforeAll(async () => {
    const bin = folder("docs/bin");
    writeFileSync(`${bin}/mcp-server-filesystem`, `#!/bin/sh\nexec "${FILESYSTEM.join('" "')}" "$@"\n`, {
      mode: 0o755,
    });
    symlinkSync(inRepository("examples"), `${cwd}/examples`);
    symlinkSync(inRepository("test/doors/node_modules"), `${cwd}/node_modules`);
    env = { ...cleanEnv(), PATH: `${bin}:${process.env.PATH}`, HOME: cwd, GATEHOUSE_HOME: stack.home };

    writeFileSync(`${cwd}/writer.yaml`, example("integrations", "Set up an agent", "yaml"));
    await shell("integrations", "Set up an agent");
    Object.assign(env, {
      GATEHOUSE_CREDS: `${cwd}/writer.creds`,
      GATEHOUSE_NATS_URL: stack.natsUrl,
      DECISION_URL: stack.decisionUrl,
      AGENT_TOKEN: await tokenOf("writer"),
    });
  });

  it("guard a tool with the packed client, which has types and no server code", async () => {
    const client = inRepository("packages/client");
    // The rest of `prepack` would replace the bundle under other tests' feet.
    await run(inRepository("node_modules/.bin/tsc"), "-p", `${client}/tsconfig.pack.json`);
    const [{ filename }] = JSON.parse(await run("npm", "pack", client, "--ignore-scripts", "--json", "--offline"));
    const modules = folder("docs/app/node_modules");
    await run("tar", "xzf", filename, "--strip-components=1", "-C", folder("docs/app/node_modules/@gatehouse/client"));
    const { dependencies } = JSON.parse(readFileSync(`${modules}/@gatehouse/client/package.json`, "utf8"));
    expect(Object.keys(dependencies)).toEqual(["@nats-io/transport-node", "rfc4648"]);
    mkdirSync(`${modules}/@nats-io`);
    for (const name of Object.keys(dependencies)) symlinkSync(`${client}/node_modules/${name}`, `${modules}/${name}`);

    writeFileSync(`${cwd}/app/main.mjs`, example("integrations", "The client", "js"));
    expect(await run(process.execPath, "app/main.mjs")).toBe("the text of /srv/work/intro.md\nnot_granted\n");

    const typed = `import { connect } from "@gatehouse/client";
      const double = (await connect()).guard("a", ({ n }: { n: number }) => 2 * n);
      export const result: number = await double({ n: 1 });
      // @ts-expect-error
      await double({ n: "1" });`;
    writeFileSync(`${cwd}/app/typed.mts`, typed);
    await run(inRepository("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "app/typed.mts");
  });

  it.each(FRAMEWORKS)("guard a tool of %s", async (framework) => {
    const gate = await connect({ url: stack.natsUrl, creds: env.GATEHOUSE_CREDS });
    closeAtEnd(gate.close);
    const { model, told } = scriptedModels[framework]([
      ["read", { path: "/srv/work/a.md" }],
      ["read", { path: "/etc/shadow" }],
    ]);
    for (const [name, value] of Object.entries({ gate, model, z })) vi.stubGlobal(name, value);
    const file = `${cwd}/${FRAMEWORKS.indexOf(framework)}.mjs`;
    writeFileSync(file, example("integrations", framework, "js"));
    await import(file).finally(vi.unstubAllGlobals);
    expect(told()).toEqual(["the text of /srv/work/a.md", expect.stringContaining("fs:read did not run")]);
  });

  it("import a server's tools, and serve them", async () => {
    await shell("integrations", "MCP proxy");
    const { command, args } = JSON.parse(example("integrations", "MCP proxy", "json").replace("/srv/work", cwd))
      .mcpServers.files;
    const client = newClient(OLD);
    await client.connect(stdio([command, ...args], { ...env, GATEHOUSE_NATS_URL: undefined }));
    const { tools } = await client.listTools().finally(() => client.close());
    expect(tools.map(({ name }) => name)).toContain("read_text_file");
  });

  it("ask with curl", async () => {
    expect(JSON.parse(await shell("protocol", "Over HTTP")).verdict).toBe("ALLOW");
    expect(JSON.parse(await shell("protocol", "AuthZEN")).decision).toBe(true);
  });

  it.runIf(process.env.CI || !spawnSync("python3", ["--version"]).error)("guard a tool in Python", async () => {
    const printed = run("python3", "-c", example("protocol", "Over HTTP", "python"));
    await answerGate("writer");
    expect(await printed).toBe("the text of /srv/work/intro.md\npublished Hello\n");
  });

  // Last, as the starter replaces the catalogue's entries that the other examples use.
  it("install the hook", async () => {
    await shell("coding-agents", "Install the hook");
    expect(readFileSync(`${cwd}/.claude/settings.json`, "utf8")).toContain("hook claude-code");
  });
});
