// What the MCP proxy adds to a call, and how long the hook takes beside an empty Node process.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { FILESYSTEM, NEW, newClient, OLD, proxied, stdio, textOf, WITNESS } from "../doors/mcp-clients.ts";
import { GATEHOUSE, temporaryFolder } from "../harness/cli.ts";
import { startStack } from "../harness/stack.ts";

const PROXY_TARGET_MS = 2;
const HOOK_TARGET_RATIO = 1.7;
const POLICY = 'tools: { "mcp:bench:*": { tier: 0, reversible: true } }';

/** Medians and 99th percentiles of runs that take turns, so that a slow spell of the machine hits them alike. */
async function race(runs: (() => unknown)[], rounds: number) {
  const warmUp = rounds / 5;
  const times = runs.map((): number[] => []);
  for (let round = -warmUp; round < rounds; round++) {
    for (const [index, run] of runs.entries()) {
      const start = performance.now();
      await run();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return times
    .map((all) => all.sort((a, b) => a - b))
    .map((all) => ({ p50: all[rounds >> 1], p99: all[Math.floor(rounds * 0.99)] }));
}

const rounded = (value: number): number => Number(value.toFixed(2));

async function proxyOverhead(env, label: string, revision: string, server: string[], call, expected: string) {
  const clients = [newClient(revision), newClient(revision)];
  try {
    await clients[0].connect(stdio(server));
    await clients[1].connect(stdio(proxied("bench", "--", ...server), env));
    const runs = clients.map((client) => async () => assert.equal(textOf(await client.callTool(call)), expected));
    const [direct, gated] = await race(runs, 1000);
    const figures = {
      direct_ms: direct.p50,
      proxied_ms: gated.p50,
      proxied_p99_ms: gated.p99,
      added_ms: gated.p50 - direct.p50,
    };
    return [label, Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, rounded(value)]))];
  } finally {
    await Promise.all(clients.map((client) => client.close()));
  }
}

async function hookTime(env, label: string, event: object) {
  const input = JSON.stringify({ session_id: "bench", tool_use_id: "call", ...event });
  const hook = () =>
    assert.match(
      `${spawnSync(process.execPath, [GATEHOUSE, "hook", "claude-code"], { env, input }).stdout}`,
      /"allow"/,
    );
  const [empty, gated] = await race([() => spawnSync(process.execPath, ["-e", "1"], { env }), hook], 40);
  return [label, { node_ms: rounded(empty.p50), hook_ms: rounded(gated.p50), ratio: rounded(gated.p50 / empty.p50) }];
}

const stack = await startStack();
const cwd = temporaryFolder();
try {
  const starter = readFileSync(new URL("../../examples/claude-code.yaml", import.meta.url), "utf8");
  await stack.apply(starter);
  await stack.apply(POLICY);
  const { credsFile } = await stack.enroll("claude-code");
  // Nothing else is inherited: NODE_EXTRA_CA_CERTS, for one, slows every start and would flatter the hook's ratio.
  const env = { GATEHOUSE_NATS_URL: stack.natsUrl, GATEHOUSE_CREDS: credsFile, HOME: `${cwd}/home`, TMPDIR: cwd };

  const path = `${cwd}/a.txt`;
  writeFileSync(path, "hello");
  const content = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8");
  const echo = (args) => [WITNESS, { name: "echo", arguments: args }, JSON.stringify(args)] as const;
  const proxy = [
    await proxyOverhead(
      env,
      "server-filesystem, read",
      OLD,
      [...FILESYSTEM, cwd],
      { name: "read_text_file", arguments: { path } },
      "hello",
    ),
    await proxyOverhead(env, `echo, ${NEW}`, NEW, ...echo({ path })),
    await proxyOverhead(env, "echo of 11 KB", OLD, ...echo({ path, content })),
  ];
  const hook = [
    await hookTime(env, "Read", { tool_name: "Read", tool_input: { file_path: path }, cwd }),
    await hookTime(env, "Bash", {
      tool_name: "Bash",
      tool_input: { command: "cd web && npm test 2>&1 | tail -30" },
      cwd,
    }),
    await hookTime(env, "Write of 110 KB", {
      tool_name: "Write",
      tool_input: { file_path: path, content: content.repeat(10) },
      cwd,
    }),
  ];

  console.log(`MCP proxy on stdio, medians (target: at most ${PROXY_TARGET_MS} ms added)`);
  console.table(Object.fromEntries(proxy));
  console.log(`Claude Code hook, medians (target: at most ${HOOK_TARGET_RATIO} times \`node -e 1\`)`);
  console.table(Object.fromEntries(hook));
  const missed =
    proxy.some(([, row]) => row.added_ms > PROXY_TARGET_MS) || hook.some(([, row]) => row.ratio > HOOK_TARGET_RATIO);
  process.exitCode = missed ? 1 : 0;
} finally {
  await stack.stop();
  rmSync(cwd, { recursive: true });
}
