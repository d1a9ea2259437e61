import { homedir } from "node:os";
import { join } from "node:path";
import { claudeCode } from "./agents/claude-code.ts";
import { codex } from "./agents/codex.ts";
import { cursor } from "./agents/cursor.ts";
import { gemini } from "./agents/gemini.ts";
import type { CodingAgent } from "./coding-agent.ts";

/** By the name that the command line uses. */
export const CODING_AGENTS = { "claude-code": claudeCode, codex, gemini, cursor };
export type CodingAgentName = keyof typeof CODING_AGENTS;

/** Where a coding agent keeps this user's settings. */
export const userFolderOf = ({ folder, folderVariable = "" }: CodingAgent, env: NodeJS.ProcessEnv): string =>
  env[folderVariable] || join(homedir(), folder);

export const managedFileOf = ({ managedFile }: CodingAgent): string =>
  process.platform === "darwin" ? managedFile.darwin : managedFile.linux;
