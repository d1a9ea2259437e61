import { type Call, fileCall, otherCall, shellCall } from "../calls.ts";
import type { CodingAgent } from "../coding-agent.ts";
import { type HookEvent, readEvent } from "../event.ts";
import { readNote, writeNote } from "../notes.ts";

/** Codex trims each line of a patch before it looks for these. */
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$/s;

const patchedFiles = (patch: string): string[] =>
  patch.split("\n").flatMap((line) => PATCHED_FILE.exec(line.replace(/^[\s\x85]+/, ""))?.[1]?.trim() ?? []);

function toCall(event: HookEvent): Call {
  const { tool, input, cwd } = event;
  switch (tool) {
    case "Bash":
      return shellCall(event, cwd);
    case "apply_patch": {
      const patch = String(input.command);
      return fileCall("fs:write", { ...event, input: { patch } }, "path", patchedFiles(patch));
    }
    case "view_image":
      return fileCall("fs:read", event, "path");
    case "spawn_agent":
      return { action: "tool:Agent", args: input };
    case "request_user_input":
      return { action: "tool:AskUserQuestion", args: input };
    default:
      return otherCall(event);
  }
}

export const codex: CodingAgent = {
  title: "Codex",
  toCall,

  // Codex takes a hook's "ask" for a failure, and then runs the tool. So the hook never offers to ask.
  read(raw) {
    // A command's `cwd` is the model's choice. Only a prompt comes with the folder that the user works in.
    const key = ["project", raw.session_id];
    if (raw.hook_event_name === "UserPromptSubmit") {
      writeNote(key, { project: raw.cwd });
      return readEvent(raw, { phase: "prompt", tool: "prompt", input: { files: [] } });
    }
    const phase = raw.hook_event_name === "PostToolUse" ? "succeeded" : "before";
    return readEvent(raw, { phase, project: readNote<{ project: string }>(key)?.project });
  },

  write({ kind, reason }) {
    const denial = { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason };
    return kind === "allow" || kind === "defer" ? {} : { hookSpecificOutput: denial };
  },

  folder: ".codex",
  folderVariable: "CODEX_HOME",
  settingsFiles: ["hooks.json", "config.toml"],
  managedFile: { linux: "/etc/codex/hooks.json", darwin: "/etc/codex/hooks.json" },
  nextStep: "Start Codex again. Unless the hook is managed, Codex skips it until you trust it with /hooks.",

  additions({ command, timeoutSeconds: timeout }) {
    // Exit code 2 blocks only if it comes with a message.
    const blocking = `${command} || sh -c 'echo "The Gatehouse hook gave no verdict." >&2; exit 2'`;
    return {
      hooks: {
        PreToolUse: { matcher: "*", hooks: [{ type: "command", command: blocking, timeout }] },
        UserPromptSubmit: { hooks: [{ type: "command", command }] },
        PostToolUse: { matcher: "*", hooks: [{ type: "command", command }] },
      },
    };
  },
};
