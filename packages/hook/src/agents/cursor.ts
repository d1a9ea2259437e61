import { resolve } from "node:path";
import { mcpAction } from "@gatehouse/protocol/vocabulary";
import { type Call, fileCall, otherCall, searchCall, shellCall } from "../calls.ts";
import type { CodingAgent } from "../coding-agent.ts";
import { type HookEvent, readEvent, textOf } from "../event.ts";
import { ripgrepFilters } from "../search/ripgrep.ts";

const PHASES = new Map<unknown, HookEvent["phase"]>([
  ["postToolUse", "succeeded"],
  ["postToolUseFailure", "failed"],
]);

function toCall(event: HookEvent): Call {
  const { tool, input, cwd } = event;
  const key = "file_path" in input ? "file_path" : "path";
  // The event does not name the server.
  if (tool.startsWith("MCP:")) return { action: mcpAction("cursor", tool.slice("MCP:".length)), args: input };
  switch (tool) {
    case "Shell":
      return shellCall(event, resolve(cwd, textOf(input.working_directory) ?? textOf(input.cwd) ?? "."));
    case "Read":
      return fileCall("fs:read", event, key);
    case "Grep":
      return searchCall(event, key, ripgrepFilters([textOf(input.glob) ?? [], "!.git"].flat(), []));
    case "Write":
    case "Delete":
      return fileCall("fs:write", event, key);
    default:
      return otherCall(event);
  }
}

export const cursor: CodingAgent = {
  title: "Cursor",
  toCall,

  // Cursor ignores an "ask" from this event, and runs the tool. So the hook never offers to ask.
  read(raw) {
    const project = textOf([raw.workspace_roots].flat()[0]);
    const phase = PHASES.get(raw.hook_event_name) ?? "before";
    return readEvent(raw, { phase, project, cwd: textOf(raw.cwd) ?? project, session: textOf(raw.conversation_id) });
  },

  write: ({ kind, reason }) =>
    kind === "allow" || kind === "defer"
      ? { permission: "allow" }
      : { permission: "deny", user_message: reason, agent_message: reason },

  folder: ".cursor",
  settingsFiles: ["hooks.json"],
  managedFile: { linux: "/etc/cursor/hooks.json", darwin: "/Library/Application Support/Cursor/hooks.json" },
  nextStep: "Start Cursor again to use it.",

  additions: ({ command, timeoutSeconds: timeout }) => ({
    hooks: {
      preToolUse: { command: `${command} || exit 2`, timeout, failClosed: true },
      postToolUse: { command },
      postToolUseFailure: { command },
    },
    settings: { version: 1 },
  }),
};
