// What only the text of a message shows: repeated keys, and numbers that JavaScript would round.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { askHook, closeAtEnd, enroll, entriesOf, folder, post, stack, tokenOf } from "./fleet.ts";
import { listening, NEW, OLD, proxied } from "./mcp-clients.ts";
import { BLOCK, NUMBERS, PROGRESS } from "./verbatim-server.mjs";

const SERVER = [process.execPath, fileURLToPath(new URL("verbatim-server.mjs", import.meta.url))];
const POLICY = `
agent: scribe
allow: ["mcp:v:*"]
tools:
  mcp:v:*: { tier: 0, reversible: true }
`;
const LARGE = '{"n":[6.022e23,9007199254740992,100000000000000000000,1152921504606846976,6.0221407612345e20]}';
const REPEATED = String.raw`{"a":[{"path":"/etc/shadow","p\u0061th":"/srv/ok/a"}]}`;
const ROUNDED = '{"id":1234567890123456789}';

const request = (id, method, params) => `{"jsonrpc":"2.0","id":${id},"method":"${method}","params":${params}}`;

describe("the text of a call", () => {
  let agent;
  let token;
  let lastId = 0;
  /** Each sends one request, and gives all the text that came back for it. */
  const proxies = {};
  const refusals = async () =>
    (await entriesOf("scribe", "decision"))
      .filter(({ code }) => code === "invalid_request")
      .map(({ reason }) => reason);

  async function onStdio() {
    const [command, ...args] = proxied("v", "--", ...SERVER, "--stdio");
    const child = spawn(command, args, { env: agent.env, stdio: ["pipe", "pipe", "ignore"] });
    closeAtEnd(() => child.kill());
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    async function send(method, params) {
      child.stdin.write(`${request(++lastId, method, params)}\n`);
      const heard = [];
      while (heard.length === 0 || "method" in JSON.parse(heard.at(-1))) heard.push((await lines.next()).value);
      return heard.join("\n");
    }
    await send("initialize", `{"protocolVersion":"${OLD}","capabilities":{},"clientInfo":{"name":"t","version":"1"}}`);
    child.stdin.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n');
    return send;
  }

  async function onHttp() {
    const server = await listening([...SERVER, "--http"]);
    const proxy = await listening(proxied("v", "--listen", "0", "--json", "--url", server.url), agent.env);
    for (const each of [proxy, server]) closeAtEnd(each.stop);
    const meta = JSON.stringify({
      "io.modelcontextprotocol/protocolVersion": NEW,
      "io.modelcontextprotocol/clientCapabilities": {},
      "io.modelcontextprotocol/logLevel": "debug",
      progressToken: "p",
    });
    return async (method, params, wrap = (one) => one) => {
      const { name } = JSON.parse(params);
      const headers = {
        authorization: `Bearer ${proxy.token}`,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        "mcp-protocol-version": NEW,
        "mcp-method": method,
        ...(name && { "mcp-name": name }),
      };
      const body = wrap(request(++lastId, method, params.replace('{"progressToken":"p"}', meta)));
      return (await fetch(proxy.url, { method: "POST", headers, body })).text();
    };
  }

  const call = (on, name, args, wrap?) =>
    proxies[on]("tools/call", `{"name":"${name}","arguments":${args},"_meta":{"progressToken":"p"}}`, wrap);

  beforeAll(async () => {
    await stack.apply(POLICY);
    [agent, token] = await Promise.all([enroll("scribe"), tokenOf("scribe")]);
    [proxies.stdio, proxies.HTTP] = await Promise.all([onStdio(), onHttp()]);
  });

  const said = ({ stdout }) => stdout;
  const authzen = (args) =>
    `{"subject":{"type":"agent","id":"scribe"},"resource":{"type":"t","id":"1"},"action":{"name":"mcp:v:ids","properties":${args}}}`;
  const doors = {
    HTTP: (args) => post(token, "/v1/decide", `{"action":"mcp:v:ids","args":${args}}`).then(JSON.stringify),
    AuthZEN: (args) => post(token, "/access/v1/evaluation", authzen(args)).then(JSON.stringify),
    "proxy on stdio": (args) => call("stdio", "ids", args),
    "proxy on HTTP": (args) => call("HTTP", "ids", args),
    hook: (args) =>
      askHook(agent.env, `{"tool_name":"mcp__v__ids","cwd":"${folder("texts")}","tool_input":${args}}`).then(
        JSON.stringify,
      ),
    decide: (args) => stack.cli(["decide", "mcp:v:ids", "--args", args], { env: agent.env }).then(said),
    explain: (args) => stack.cli(["explain", "scribe", "mcp:v:ids", "--args", args]).then(said),
  };

  it.each(Object.keys(doors))(
    "is refused for a repeated key or a rounded integer, and for no other number: %s",
    async (door) => {
      const before = (await refusals()).length;
      expect(await Promise.all([REPEATED, ROUNDED, LARGE].map(doors[door]))).toEqual([
        expect.stringContaining("repeats a key"),
        expect.stringContaining("would be rounded"),
        expect.stringMatching(/ALLOW|"allow"|structuredContent/),
      ]);
      // AuthZEN has a status for a request that is not valid, and `explain` records nothing.
      await expect.poll(refusals).toHaveLength(before + (/AuthZEN|explain/.test(door) ? 0 : 2));
    },
  );

  it("keeps an integer exact that JavaScript would write as another", async () => {
    expect(await doors.AuthZEN(`{"n":${2n ** 60n}}`)).toContain("ALLOW");
    for (const on of ["stdio", "HTTP"]) expect(await call(on, "ids", `{"n":${2n ** 60n}}`)).toContain(`${2n ** 60n}`);
  });

  it("is judged alike by `test`", async () => {
    const expects = (args, verdict) => `  - { agent: scribe, action: mcp:v:ids, args: ${args}, ${verdict} }\n`;
    const tests = expects(LARGE, "verdict: ALLOW") + expects(ROUNDED, "verdict: DENY, code: invalid_request");
    writeFileSync(`${folder("texts")}/p.yaml`, `${POLICY}tests:\n${tests}`);
    expect((await stack.cli(["test", `${folder("texts")}/p.yaml`])).stdout).toContain("2 passed");
  });

  it.each(["stdio", "HTTP"])("comes back through the proxy on %s as the server wrote it", async (on) => {
    const heard = await call(on, "ids", "{}");
    const fields = [...BLOCK.split(","), ...PROGRESS.split(","), `"ids":${NUMBERS}`, `"data":${NUMBERS}`];
    for (const field of fields) expect(heard).toContain(field);
    expect(heard).not.toContain("verbatim-");
    expect(await call(on, "fail", "{}")).toContain(`{"code":-32000,"message":"no","data":${NUMBERS}}`);
    expect(await proxies[on]("tools/list", '{"_meta":{"progressToken":"p"}}')).toContain(NUMBERS);
  });

  it("is recorded when the proxy refuses it as part of a batch", async () => {
    const input = `[${request(1, "tools/call", '{"name":"ids"}')}]\n`;
    await stack.cli(["mcp", "--name", "v", "--", ...SERVER, "--stdio"], { env: agent.env, input });
    expect(await call("HTTP", "ids", "{}", (one) => `[${one}]`)).toContain('"error"');
    await expect.poll(async () => (await refusals()).filter((reason) => reason.includes("batch"))).toHaveLength(2);
  });
});
