import { resolve } from "node:path";
import { mcpAction } from "@gatehouse/protocol/vocabulary";
import { type Call, fileCall, globCall, pathsOf, searchCall, serverLabel, shellCall, splitGlob } from "../calls.ts";
import type { CodingAgent } from "../coding-agent.ts";
import { type HookEvent, isObject, readEvent, textOf } from "../event.ts";
import { ripgrepFilters } from "../search/ripgrep.ts";

/** Tools that touch nothing outside the conversation go by Claude Code's names, so that one catalogue serves both. */
const SAME_TOOLS = new Map([
  ["write_todos", "TodoWrite"],
  ["update_topic", "TodoWrite"],
  ["complete_task", "TaskUpdate"],
  ["ask_user", "AskUserQuestion"],
  ["enter_plan_mode", "EnterPlanMode"],
  ["exit_plan_mode", "ExitPlanMode"],
  ["activate_skill", "Skill"],
  ["get_internal_docs", "Skill"],
  ["google_web_search", "WebSearch"],
  ["invoke_agent", "Agent"],
  ["list_mcp_resources", "ListMcpResourcesTool"],
]);

function readMany(event: HookEvent): Call {
  const globs = [event.input.include].flat().map((pattern) => splitGlob(String(pattern), event.cwd));
  const calls = globs.map(({ root, rest }) =>
    /[*?[{(]/.test(rest)
      ? searchCall(event, "include", { filters: [rest] }, root)
      : searchCall(event, "include", {}, `${root}${rest}`),
  );
  const { args } = fileCall("fs:read", event, "path", calls.flatMap(pathsOf));
  return { action: "fs:read", args, searches: calls.flatMap(({ searches = [] }) => searches) };
}

function toCall(event: HookEvent): Call {
  const { tool, input, cwd, raw } = event;
  if (isObject(raw.mcp_context)) {
    const { server_name, tool_name } = raw.mcp_context;
    return { action: mcpAction(serverLabel(String(server_name)), String(tool_name)), args: input };
  }
  switch (tool) {
    case "run_shell_command":
      return shellCall(event, resolve(cwd, textOf(input.dir_path) ?? "."));
    case "read_file":
      return fileCall("fs:read", event, "file_path");
    case "read_many_files":
      return readMany(event);
    case "list_directory":
      return fileCall("fs:read", event, "dir_path");
    case "glob":
      return globCall(event, "dir_path");
    case "grep_search":
    case "search_file_content": {
      const filters = ripgrepFilters([textOf(input.include_pattern) ?? [], "!.git"].flat(), []);
      return searchCall(event, "dir_path", { ...filters, skipsIgnored: !input.no_ignore });
    }
    case "write_file":
    case "replace":
      return fileCall("fs:write", event, "file_path");
    case "web_fetch": {
      // The tool fetches every address that its prompt holds.
      const inPrompt = (textOf(input.prompt) ?? "").split(/\s+/).filter((word) => word.includes("://"));
      const urls = [textOf(input.url) ?? [], inPrompt].flat();
      return { action: "http:get", args: { url: urls.length === 1 ? urls[0] : urls }, purpose: input.prompt };
    }
    default:
      return { action: `tool:${SAME_TOOLS.get(tool) ?? tool}`, args: input };
  }
}

export const gemini: CodingAgent = {
  title: "Gemini CLI",
  toCall,

  // Gemini CLI does not tell a hook whether anyone is at the terminal. So the hook never offers to ask.
  read(raw) {
    if (raw.hook_event_name !== "AfterTool") return readEvent(raw, { phase: "before" });
    return readEvent(raw, { phase: isObject(raw.tool_response) && raw.tool_response.error ? "failed" : "succeeded" });
  },

  write: ({ kind, reason }) => (kind === "allow" || kind === "defer" ? {} : { decision: "deny", reason }),

  folder: ".gemini",
  settingsFiles: ["settings.json"],
  managedFile: {
    linux: "/etc/gemini-cli/settings.json",
    darwin: "/Library/Application Support/GeminiCli/settings.json",
  },
  nextStep: "Start Gemini CLI again to use it.",

  additions({ command, timeoutSeconds, managed }) {
    const group = (command: string) => ({
      matcher: "*",
      hooks: [{ type: "command", command, timeout: timeoutSeconds * 1000 }],
    });
    // A failure blocks only if it has an exit code above 1 and a message.
    const blocking = `${command} || { echo "The Gatehouse hook gave no verdict." >&2; exit 2; }`;
    return {
      hooks: { BeforeTool: group(blocking), AfterTool: group(command) },
      settings: managed ? { hooksConfig: { enabled: true } } : {},
    };
  },
};
