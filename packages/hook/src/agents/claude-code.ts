import { existsSync } from "node:fs";
import { mcpAction, READ_RESOURCE } from "@gatehouse/protocol/vocabulary";
import { type Call, fileCall, globCall, otherCall, searchCall, serverLabel, shellCall } from "../calls.ts";
import type { CodingAgent } from "../coding-agent.ts";
import { type HookEvent, type RawEvent, readEvent, textOf } from "../event.ts";
import { MAX_PATH_LENGTH, placesOf } from "../paths.ts";
import { ripgrepFilters } from "../search/ripgrep.ts";

/** Stands for the files that a prompt attaches with `@`, which Claude Code reads without any tool. */
const ATTACH = "@file";

/** In the other modes a hook's "ask" is approved or refused with nobody asked. */
const PROMPTING_MODES: unknown[] = ["default", "acceptEdits", "plan"];

function canAsk({ permission_mode }: RawEvent, env: NodeJS.ProcessEnv): boolean {
  const { CLAUDE_CODE_SESSION_ATTENDED: attended, CLAUDE_CODE_ENTRYPOINT: host = "cli" } = env;
  // Under `claude -p` and the Agent SDK a program answers the prompt, if anything does.
  return PROMPTING_MODES.includes(permission_mode) && attended !== "0" && /^(cli|claude-(vscode|desktop))$/.test(host);
}

function attachedFiles({ prompt, cwd }: RawEvent): string[] {
  return [...String(prompt).matchAll(/(?<![\w@])@(?:"([^"\n]+)"|([^\s"]+))/g)]
    .map(([, quoted, bare]) => (quoted ?? bare) as string)
    .filter((word) => word.length <= MAX_PATH_LENGTH)
    .flatMap((word) => [word, word.replace(/#.*/, "").replace(/[^\p{L}\d_]{1,16}$/u, "")])
    .filter((path) => path !== "" && placesOf(path, String(cwd)).some(existsSync));
}

function toCall(event: HookEvent): Call {
  const { tool, input, cwd, raw } = event;
  if (tool === "Bash" || (tool === "Monitor" && input.ws === undefined)) return shellCall(event, cwd);
  switch (tool) {
    case "Read":
      return fileCall("fs:read", event, "file_path");
    case ATTACH:
      return fileCall("fs:read", event, "files", input.files as string[]);
    case "LS":
      return fileCall("fs:read", event, "path", [input.path || cwd]);
    case "Grep": {
      // One text holds several globs, with spaces or commas between them.
      const globs = textOf(input.glob)?.match(/(?:\{[^{}]*\}|[^\s,])+/g) ?? [];
      return searchCall(event, "path", ripgrepFilters([...globs, "!.git"], [textOf(input.type) ?? []].flat()));
    }
    case "Glob":
      return globCall(event, "path");
    case "Write":
    case "Edit":
    case "MultiEdit":
      return fileCall("fs:write", event, "file_path");
    case "NotebookEdit":
      return fileCall("fs:write", event, "notebook_path");
    case "WebFetch":
      return { action: "http:get", args: { url: input.url }, purpose: input.prompt };
    case "ReadMcpResourceTool":
    case "ReadMcpResourceDirTool":
      return { action: mcpAction(serverLabel(String(input.server)), READ_RESOURCE), args: { uri: input.uri } };
    default:
      return otherCall(event, textOf((raw.mcp_server as RawEvent | undefined)?.name));
  }
}

export const claudeCode: CodingAgent = {
  title: "Claude Code",
  toCall,

  read(raw, env) {
    const shared = { project: textOf(env.CLAUDE_PROJECT_DIR), canAsk: canAsk(raw, env) };
    switch (raw.hook_event_name) {
      case "PostToolUse":
        return readEvent(raw, { ...shared, phase: "succeeded" });
      case "PostToolUseFailure":
        return readEvent(raw, { ...shared, phase: "failed" });
      case "UserPromptSubmit":
        return readEvent(raw, { ...shared, phase: "prompt", tool: ATTACH, input: { files: attachedFiles(raw) } });
      default:
        return readEvent(raw, { ...shared, phase: "before" });
    }
  },

  write({ kind, reason }, event) {
    // Whoever typed the prompt has already said that its files may be read.
    if (event?.phase === "prompt") return kind === "deny" ? { decision: "block", reason } : {};
    // An "allow" skips Claude Code's own checks, and with them what plan mode holds back.
    if (kind === "defer" || (kind === "allow" && event?.raw.permission_mode === "plan")) return {};
    const decided = { permissionDecision: kind, permissionDecisionReason: reason };
    return { hookSpecificOutput: { hookEventName: "PreToolUse", ...decided } };
  },

  folder: ".claude",
  folderVariable: "CLAUDE_CONFIG_DIR",
  settingsFiles: ["settings.json", "settings.local.json"],
  managedFile: {
    linux: "/etc/claude-code/managed-settings.json",
    darwin: "/Library/Application Support/ClaudeCode/managed-settings.json",
  },
  nextStep: "Start Claude Code again to use it.",

  additions({ command, timeoutSeconds: timeout, managed }) {
    // Each of the two turns a hook that cannot start into a block; versions without `onFailure` need the first.
    const gate = { hooks: [{ type: "command", command: `${command} || exit 2`, timeout, onFailure: "block" }] };
    // A hook that runs in the background is lost when Claude Code exits, and with it the check of the last call.
    const reporter = { matcher: "*", hooks: [{ type: "command", command }] };
    return {
      hooks: {
        PreToolUse: { matcher: "*", ...gate },
        PostToolUse: reporter,
        PostToolUseFailure: reporter,
        UserPromptSubmit: gate,
      },
      // No hook sees the shell commands inside a skill, and another hook could change a call after it was judged.
      settings: { disableSkillShellExecution: true, ...(managed && { allowManagedHooksOnly: true }) },
    };
  },
};
