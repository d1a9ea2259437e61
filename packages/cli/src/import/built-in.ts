// What Claude Code lets through, or asks about, with no rule in the settings.
import { commandsLike } from "./commands-of-rule.ts";
import { PROJECT, pathsLike } from "./paths-of-rule.ts";
import type { Selector } from "./translation.ts";

/** A subagent's own calls come to the gate one by one. */
export const FREE_TOOLS: readonly Selector[] = [
  ...["Agent", "Task", "TaskCreate", "TaskGet", "TaskList", "TaskUpdate", "TaskOutput", "TaskStop", "TodoWrite"],
  ...["AskUserQuestion", "EnterPlanMode", "ExitPlanMode", "ToolSearch", "ListMcpResourcesTool"],
].map((tool) => ({ action: `tool:${tool}` }));

/**
 * A build or a test is judged as a write to the entry `*` of its folder, which a rule that allows the command must
 * cover. A file tool always sends more arguments than the path, so this lets none of them through.
 */
export const WORK_IN_PROJECT: Selector = { ...pathsLike("fs:write", `${PROJECT}/**/\\*`), when: "size(args) == 1" };

/** Other programs run what these files say, so no rule approves a change to them. */
const TOOL_SETTINGS = pathsLike(
  "fs:write",
  "**/{.git,.config/git,.vscode,.idea,.husky,.cargo,.devcontainer,.yarn,.mvn}/**",
  "**/{.gitconfig,.gitmodules,.mcp.json,.claude.json,.devcontainer.json,.ripgreprc,pyrightconfig.json}",
  "**/{.bashrc,.bash_profile,.bash_login,.bash_aliases,.bash_logout,.profile,.envrc}",
  "**/{.zshrc,.zprofile,.zshenv,.zlogin,.zlogout}",
  "**/{.npmrc,.yarnrc,.yarnrc.yml,.pnp.cjs,.pnp.loader.mjs,.pnpmfile.cjs,bunfig.toml,.bunfig.toml}",
  "**/{.bazelrc,.bazelversion,.bazeliskrc,gradle-wrapper.properties,maven-wrapper.properties}",
  "**/{.pre-commit-config.yaml,lefthook.yml,lefthook.yaml,.lefthook.yml,.lefthook.yaml}",
);

/** Claude Code keeps whole projects under `.claude/worktrees`, and those are ordinary files. */
const OWN_FOLDER = {
  ...pathsLike("fs:write", "**/.claude/**"),
  when: '!has(args.path) || args.path.replace("/.claude/worktrees/", "/").matches(r"(?i)/\\.claude(/|$)")',
};

export const PROTECTED_FILES: readonly Selector[] = [TOOL_SETTINGS, OWN_FOLDER];

/** `Bash(find *)` approves no `find` that runs commands, deletes files or writes them. */
export const FIND_ACTIONS = commandsLike(
  ...["exec", "execdir", "ok", "okdir", "delete", "rm", "fls", "fprint", "fprint0", "fprintf", "files0-from"].map(
    (flag) => `find -${flag} *`,
  ),
);
