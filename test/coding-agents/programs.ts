// How to run each coding agent once, with no account, against the mock model.
import { mkdirSync, writeFileSync } from "node:fs";

const KEY = "dummy-key-for-the-mock-model";

function write(folder, name, content) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}`, typeof content === "string" ? content : JSON.stringify(content));
}

/** `prepare` gives the program's name, arguments and environment. Its own checks are off, so only the hook stops a call. */
export const PROGRAMS = {
  "claude-code": {
    shell: (command) => ({ name: "Bash", args: { command } }),
    prepare({ home, cwd, url }) {
      write(home, ".claude.json", {
        hasCompletedOnboarding: true,
        customApiKeyResponses: { approved: [KEY.slice(-20)] },
        projects: { [cwd]: { hasTrustDialogAccepted: true } },
      });
      const env = { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" };
      return { name: "claude", args: ["-p", "Go", "--permission-mode", "default", "--allowedTools", "Bash"], env };
    },
  },
  codex: {
    shell: (cmd) => ({ name: "exec_command", args: { cmd } }),
    prepare({ home, url }) {
      const config = `model = "gpt-5.5"\nmodel_provider = "mock"\ncheck_for_update_on_startup = false
analytics.enabled = false\nfeatures.plugins = false\nfeatures.apps = false
model_providers.mock = { name = "mock", base_url = "${url}/v1", wire_api = "responses", env_key = "MOCK_KEY" }`;
      write(`${home}/.codex`, "config.toml", config);
      const args = [
        "exec",
        "--skip-git-repo-check",
        "-s",
        "danger-full-access",
        "--dangerously-bypass-hook-trust",
        "Go",
      ];
      return { name: "codex", args, env: { MOCK_KEY: KEY } };
    },
  },
  gemini: {
    shell: (command) => ({ name: "run_shell_command", args: { command } }),
    prepare({ home, url }) {
      write(`${home}/.gemini`, "settings.json", {
        security: { auth: { selectedType: "gemini-api-key" }, folderTrust: { enabled: false } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      });
      const env = { GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_NO_RELAUNCH: "true" };
      return { name: "gemini", args: ["--yolo", "-m", "gemini-2.5-pro", "-p", "Go"], env };
    },
  },
};
