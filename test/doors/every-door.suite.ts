import { connect } from "@gatehouse/client";
import { beforeAll, describe, expect, it } from "vitest";
import { connectAs } from "../harness/nats.ts";
import { askHook, closeAtEnd, enroll, folder, post, stack, tokenOf } from "./fleet.ts";
import { FRAMEWORKS, runAgent } from "./frameworks.ts";
import { newClient, OLD, proxied, stdio, textOf, WITNESS } from "./mcp-clients.ts";

// The calls are an MCP server's, as those are the only ones that every door can carry.
const POLICY = `
agent: traveller
allow:
  - { action: mcp:t:read, where: { path: { glob: [/data/**] } } }
  - { action: mcp:t:run, where: { command: { shell: ["git *"] } } }
  - { action: mcp:t:pay, when: args.amount <= 500 }
  - mcp:t:novel
deny:
  - { action: mcp:t:run, where: { command: { shell: ["git push *"] } } }
tools:
  mcp:t:read: { tier: 0, reversible: true }
  mcp:t:run: { tier: 1, reversible: true }
  mcp:t:pay: { tier: 3, reversible: false }
`;

const TABLE = [
  ["read", { path: "/data/a" }, "ALLOW"],
  ["read", { path: "/data/../etc/a" }, "DENY"],
  ["run", { command: "git status" }, "ALLOW"],
  ["run", { command: "git status && git push" }, "DENY"],
  ["pay", { amount: 20 }, "ESCALATE"],
  ["pay", { amount: "20" }, "DENY"],
  ["novel", {}, "ESCALATE"],
  ["unlisted", {}, "DENY"],
];

/** The verdict, as a model can tell it from what it is told. */
function verdictIn(text: string): string {
  if (text.includes("Gatehouse denied it")) return "DENY";
  if (text.includes("a person must approve it first")) return "ESCALATE";
  return text.includes("did not run") ? "none" : "ALLOW";
}

describe("every door", () => {
  let agent;
  let token;
  let overHttp;
  let runs = 0;
  const mcp = newClient(OLD);
  const tool = () => `run ${++runs}`;
  const action = (name) => `mcp:t:${name}`;
  const unreachable = () => "none";

  const doors = {
    decide: (name, args) => agent.gate.decide(action(name), args).then(({ verdict }) => verdict, unreachable),
    guard: (name, args) => agent.gate.guard(action(name), tool, { waitMs: 0 })(args).catch(String).then(verdictIn),
    ...Object.fromEntries(
      FRAMEWORKS.map((framework) => [
        framework,
        async (name, args) => {
          const options = { waitMs: 0, actions: { [name]: action(name) } };
          return verdictIn((await runAgent(framework, agent.gate, { [name]: tool }, [[name, args]], options))[0]);
        },
      ]),
    ),
    "MCP proxy": async (name, args) => verdictIn(textOf(await mcp.callTool({ name, arguments: args }))),
    async hook(name, args) {
      const event = { tool_name: `mcp__t__${name}`, tool_input: args, cwd: folder("travels") };
      const { decision, reason } = await askHook(agent.env, event, "--wait", "0");
      return decision === "allow" ? "ALLOW" : verdictIn(reason);
    },
    "guard over HTTP": (name, args) =>
      overHttp
        .guard(action(name), () => "ran", { waitMs: 0 })(args)
        .catch(String)
        .then(verdictIn),
    HTTP: (name, args) =>
      post(token, "/v1/decide", { action: action(name), args }).then(({ json }) => json.verdict ?? "none", unreachable),
    async AuthZEN(name, properties) {
      const body = {
        subject: { type: "agent", id: "traveller" },
        action: { name: action(name), properties },
        resource: { type: "t", id: name },
      };
      return post(token, "/access/v1/evaluation", body).then(
        ({ json }) => json.context?.verdict ?? "none",
        unreachable,
      );
    },
  };

  beforeAll(async () => {
    await stack.apply(POLICY);
    [agent, token] = await Promise.all([enroll("traveller"), tokenOf("traveller")]);
    overHttp = await connect({ url: stack.decisionUrl, token });
    await mcp.connect(stdio(proxied("t", "--wait", "0", "--", ...WITNESS), agent.env));
    closeAtEnd(() => mcp.close());
  });

  it.each(Object.keys(doors))("gives the table's verdicts: %s", async (door) => {
    const verdicts = await Promise.all(TABLE.map(([name, args]) => doors[door](name, args)));
    expect(verdicts).toEqual(TABLE.map(([, , verdict]) => verdict));
  });

  it("runs no tool while the gate hangs", async () => {
    await stack.pause("decision");
    const hanging = agent.gate.guard(action("read"), tool, { timeoutMs: 50 })({ path: "/data/a" });
    await expect(hanging.finally(() => stack.resume("decision"))).rejects.toMatchObject({ code: "timeout" });
  });

  async function stop(service: string) {
    await stack.kill(service);
    // A request that reaches the broker before it has noticed would only wait out its timeout.
    await expect
      .poll(() => agent.gate.decide(action("read"), {}, { timeoutMs: 500 }).catch(({ code }) => code))
      .toBe("unavailable");
  }

  it("still hears a stopping replica's verdict after a report found no replica", async () => {
    await stop("decision");
    const report = () => agent.gate.report("none", "succeeded").catch(({ message }) => message);
    const replica = await connectAs(stack.natsUrl, stack.natsCreds.door);
    closeAtEnd(() => replica.close());
    const last = replica.subscribe(`gate.batch.${agent.key}`, { max: 1 });
    await replica.flush();
    const asked = agent.gate.decide(action("read")).catch((error) => error);
    for await (const request of last) {
      expect(await report()).toBe("no decision service is running");
      request.respond(`${Number.parseInt(request.string(), 10)} {"verdict":"ALLOW"}`);
    }
    expect(await asked).toEqual({ verdict: "ALLOW" });
  });

  it("still hears a stopping replica's verdict after a later call found no replica", async () => {
    const replica = await connectAs(stack.natsUrl, stack.natsCreds.door);
    closeAtEnd(() => replica.close());
    const last = replica.subscribe(`gate.batch.${agent.key}`, { max: 1 });
    await replica.flush();
    const ask = () => agent.gate.decide(action("read")).catch(({ message }) => message);
    const taken = ask();
    for await (const request of last) {
      const unheard = ask();
      // The broker answers in order, so by this refusal the client has heard that the second call found nobody.
      await Promise.resolve();
      await agent.gate.report("none", "succeeded").catch(() => {});
      request.respond(`${Number.parseInt(request.string(), 10)} {"verdict":"ALLOW"}`);
      expect(await unheard).toBe("no decision service is running");
    }
    expect(await taken).toEqual({ verdict: "ALLOW" });
  });

  it.each(["decision", "nats"])("runs no tool with %s stopped", async (service) => {
    // Of the table, two calls ran through guard and through each framework.
    const before = 2 * (1 + FRAMEWORKS.length);
    await stop(service);
    for (const [name, door] of Object.entries(doors))
      expect([name, await door("read", { path: "/data/a" })]).toEqual([name, "none"]);
    expect(runs).toBe(before);
  });
});
