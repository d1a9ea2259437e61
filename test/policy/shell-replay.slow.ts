// A policy that describes programs, on a running gate, from apply to replay.
import { writeFileSync } from "node:fs";
import { connect } from "@gatehouse/client";
import { afterAll, expect, it } from "vitest";
import { examples, runShell } from "../harness/manual.ts";
import { startStack } from "../harness/stack.ts";

const POLICY = `
include: programs
agent: claude-code
allow: [exec:shell, "fs:*"]
deny:
  - { action: exec:shell, where: { command: { shell: [git push *] } } }
  - { action: "fs:*", where: { path: { glob: ["**/.ssh/**", "**/*.pem"] } } }
budgets:
  edits: { action: fs:write, by: args.path, max: 9, per: 1d }
tools:
  fs:read: { tier: 0, reversible: true }
  fs:write:
    - { tier: 1, reversible: true, where: { path: { glob: ["\${task.project}/**"] } } }
    - { tier: 3, standing: 1d }
  exec:shell: { tier: 1, reversible: true, where: { command: { shell: [git stash *, cat *, plain *] } } }
`;

const stack = await startStack();
afterAll(() => stack.stop());

it("runs the manual's examples", async () => {
  for (const text of examples("docs/shell.md", "yaml"))
    writeFileSync(`${stack.home}/${/^# (\S+)/.exec(text)[1]}`, text);
  const output = await runShell(examples("docs/shell.md", "sh").join(""), stack.home, { GATEHOUSE_HOME: stack.home });
  expect(output.match(/3 tests: 3 passed/g)).toHaveLength(2);
});

it("judges lines by their parts, and replays them from the ledger, also once they are masked or erased", async () => {
  await stack.apply(POLICY);
  const gate = await connect({ url: stack.natsUrl, creds: Buffer.from((await stack.enroll("claude-code")).creds) });
  const task = await gate.task({ vars: { project: "/srv/work/app", home: "/home/dev" } });
  const given = await stack.cli(["standing", "add", "claude-code", "fs:write", "--task", task.id, "--for", "1h"]);
  expect(given.code, given.stderr).toBe(0);

  const secret = `ghp_${"a1B2".repeat(9)}`;
  const lines = {
    "git -C src stash push > out.txt": "granted",
    [`git -C src stash push; cat ${secret}`]: "granted",
    "plain > /opt/a": "standing_approval",
    "plain > /opt/a; rm -r b": "irreversible",
    "timeout 5 git push": "explicit_deny",
  };
  const decisions = [];
  for (const command of Object.keys(lines))
    decisions.push(await task.decide("exec:shell", { command, cwd: "/srv/work/app" }));
  await gate.close();
  expect(decisions.map(({ code }) => code)).toEqual(Object.values(lines));

  const args = JSON.stringify({ command: "cat < /home/dev/.ssh/a" });
  await stack.apply("agent: other");
  expect((await stack.cli(["explain", "claude-code", "exec:shell", "--args", args, "--at", "1"])).stdout).toMatch(
    /fs:read is denied/,
  );

  const replay = () => stack.cli(["audit", "replay"]).then(({ code, stdout }) => (code === 0 ? code : stdout));
  expect(await replay()).toBe(0);
  expect(await stack.cli(["audit", "erase", "--agent", "claude-code", "--reason", "asked for"])).toMatchObject({
    code: 0,
  });
  expect(await replay()).toBe(0);
});
