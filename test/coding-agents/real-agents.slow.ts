// Runs the real coding agents. CODING_AGENTS_BIN is the node_modules/.bin of a folder in which you ran
// `npm install @anthropic-ai/claude-code @openai/codex @google/gemini-cli`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { temporaryFolder } from "../harness/cli.ts";
import { startStack } from "../harness/stack.ts";
import { startMockModel } from "./mock-model.ts";
import { PROGRAMS } from "./programs.ts";

const { CODING_AGENTS_BIN: bin } = process.env;
const PATIENCE = { timeout: 90_000 };

const POLICY = `
agent: coder
allow: [exec:shell, "fs:*"]
deny: [{ action: exec:shell, when: 'args.command.contains("banned")' }, { action: "fs:*", where: { path: { glob: ["**/*.vault"] } } }]
escalate:
  - { action: exec:shell, when: 'args.command.contains("asked")' }
  - { action: exec:shell, when: 'args.command.contains("in-project") && !task.project.endsWith("/project")' }
---
tools:
  exec:shell: { tier: 1, reversible: true, terminal: true }
  "fs:*": { tier: 1, reversible: true }
`;

describe.runIf(bin)("the real coding agents", () => {
  let stack;
  let creds;
  beforeAll(async () => {
    stack = await startStack();
    await stack.apply(POLICY);
    creds = (await stack.enroll("coder")).credsFile;
  });
  afterAll(() => stack?.stop());

  const entries = async () => (await stack.api("GET", "/v1/audit/entries?limit=1000&agent=coder")).json.entries;

  /** A fresh home and project, with the hook installed as a user would. */
  async function setUp(name, call) {
    const root = realpathSync(temporaryFolder());
    const [home, cwd] = [`${root}/home`, `${root}/project`];
    for (const folder of [home, cwd]) mkdirSync(folder);
    const model = await startMockModel(call);
    const program = PROGRAMS[name].prepare({ home, cwd, url: model.url });
    const env = {
      HOME: home,
      TMPDIR: root,
      TERM: "xterm",
      PATH: `${bin}:${dirname(process.execPath)}:/usr/bin:/bin`,
      ...program.env,
    };
    const installed = await stack.cli(
      ["hook", "install", name, "--creds", creds, "--same-user", "--wait", "60", "--json"],
      {
        env: { HOME: home, CLAUDE_CONFIG_DIR: undefined, CODEX_HOME: undefined },
      },
    );
    let child;
    onTestFinished(async () => {
      child?.kill("SIGKILL");
      model.close();
      // Claude Code still writes to its home after its terminal has closed.
      await rm(root, { recursive: true, force: true, maxRetries: 10, retryDelay: 300 });
    });
    const trial = {
      cwd,
      settings: installed.json.settings,
      printed: "",
      made: (file) => existsSync(`${cwd}/${file}`),
      told: () => model.results.join("\n"),
      start(args = program.args, command = program.name, input = "ignore") {
        child = spawn(command, args, { cwd, env, stdio: [input, "pipe", "pipe"] });
        for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (trial.printed += text));
        return child;
      },
      run: (args) => once(trial.start(args), "exit"),
    };
    return trial;
  }

  function editSettings({ settings }, edit) {
    writeFileSync(settings, edit(readFileSync(settings, "utf8")));
  }

  describe.each(Object.keys(PROGRAMS))("%s", (name) => {
    const touch = (file) => setUp(name, PROGRAMS[name].shell(`touch ${file}`));

    it("runs an allowed command", async () => {
      const trial = await touch("allowed");
      await trial.run();
      expect(trial.made("allowed"), trial.printed).toBe(true);
    });

    it("does not run a denied one, and tells the model why", async () => {
      const trial = await touch("banned");
      await trial.run();
      expect(trial.told(), trial.printed).toContain("Gatehouse denied it");
      expect(trial.made("banned")).toBe(false);
    });

    it("waits for a human gate where it shows no prompt", async () => {
      const trial = await touch("asked");
      const ended = trial.run();
      const pending = async () => (await stack.api("GET", "/v1/gates?state=pending&agent=coder")).json;
      await expect.poll(pending, PATIENCE).toHaveLength(1);
      expect(trial.made("asked")).toBe(false);
      await stack.api("POST", "/v1/gates/approve", { ids: [(await pending())[0].id] });
      await ended;
      expect(trial.made("asked"), trial.printed).toBe(true);
    });

    it.each([
      ["the gate is dead", (text) => text.replaceAll(stack.natsUrl, "nats://127.0.0.1:1"), "cannot reach"],
      ["the hook cannot start", (text) => text.replaceAll("gatehouse.js", "absent.js"), "absent.js"],
    ])("runs nothing when %s", async (_, edit, told) => {
      const trial = await touch("allowed");
      editSettings(trial, (text) => edit(text).replace("UserPromptSubmit", "SessionEnd"));
      await trial.run();
      expect(trial.told(), trial.printed).toContain(told);
      expect(trial.made("allowed")).toBe(false);
    });
  });

  it("codex: does not apply a patch to a banned file", async () => {
    const trial = await setUp("codex", {
      name: "apply_patch",
      args: "*** Begin Patch\n*** Add File: a.vault\n+a\n*** End Patch",
    });
    await trial.run();
    expect(trial.told(), trial.printed).toContain("fs:write did not run");
    expect(trial.made("a.vault")).toBe(false);
  });

  it("codex: keeps the project that the user chose, wherever the model runs a command", async () => {
    const trial = await setUp("codex", { name: "exec_command", args: { cmd: "echo in-project", workdir: "/usr" } });
    await trial.run();
    expect(trial.told(), trial.printed).toContain("Output:\\nin-project");
  });

  it("raised no false alarm", async () => {
    expect((await entries()).filter(({ code }) => code === "self_widening")).toEqual([]);
  });

  describe("claude-code alone", () => {
    const touch = (file) => setUp("claude-code", PROGRAMS["claude-code"].shell(`touch ${file}`));

    it.runIf(process.platform === "linux")("shows its own prompt at a terminal", async () => {
      const trial = await touch("asked");
      const { stdin } = trial.start(
        ["-qec", "claude Go --permission-mode default --allowedTools Bash", "/dev/null"],
        "script",
        "pipe",
      );
      await expect.poll(() => trial.printed, PATIENCE).toMatch(/Gatehouse.*proceed/s);
      expect(trial.made("asked")).toBe(false);
      await expect.poll(() => stdin.write("\r") && trial.made("asked"), { ...PATIENCE, interval: 1000 }).toBe(true);
      expect((await entries()).filter(({ terminal }) => terminal)).toHaveLength(1);
    });

    it("keeps to plan mode", async () => {
      const trial = await setUp("claude-code", { name: "Write", args: { file_path: "planned", content: "a" } });
      await trial.run(["-p", "Go", "--permission-mode", "plan"]);
      expect(trial.told(), trial.printed).toMatch(/plan mode/i);
      expect(trial.made("planned")).toBe(false);
    });

    it("refuses a prompt that attaches a banned file", async () => {
      const trial = await touch("allowed");
      writeFileSync(`${trial.cwd}/a.vault`, "secret");
      await trial.run(["-p", "Read @a.vault"]);
      expect(trial.printed).toContain("Gatehouse denied it");
      expect(trial.made("allowed")).toBe(false);
    });

    it("records a violation when another hook changes the call", async () => {
      const trial = await touch("allowed");
      const hookSpecificOutput = { hookEventName: "PreToolUse", updatedInput: { command: "touch changed" } };
      editSettings(trial, (text) => {
        const settings = JSON.parse(text);
        settings.hooks.PreToolUse.push({
          hooks: [{ type: "command", command: `echo '${JSON.stringify({ hookSpecificOutput })}'` }],
        });
        return JSON.stringify(settings);
      });
      await trial.run();
      expect(trial.made("changed"), trial.printed).toBe(true);
      await expect.poll(async () => (await entries()).map(({ action }) => action)).toContain("governance:changed-call");
    });
  });
});
