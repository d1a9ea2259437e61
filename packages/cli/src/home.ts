import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { Failure } from "./failure.ts";

export const gatehouseHome = (): string => resolve(process.env.GATEHOUSE_HOME || join(homedir(), ".gatehouse"));

/** What this machine remembers of its local stacks. It is outside every home, so that no copy of one takes it along. */
export function stateFolder(): string {
  const { XDG_STATE_HOME: named = "" } = process.env;
  return join(isAbsolute(named) ? named : join(homedir(), ".local", "state"), "gatehouse");
}

type LocalStack = { nats_url: string; governance_url: string; decision_url: string; auditor_url: string };

export function localStack(): LocalStack {
  const file = join(gatehouseHome(), "stack.json");
  if (!existsSync(file)) {
    throw new Failure(
      "unreachable",
      `No stack is running in ${gatehouseHome()}. Run \`gatehouse up\`, or point at a deployment with GATEHOUSE_URL and GATEHOUSE_TOKEN (agents: GATEHOUSE_NATS_URL, or GATEHOUSE_DECISION_URL with a token).`,
    );
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

export const natsUrl = (): string => process.env.GATEHOUSE_NATS_URL || localStack().nats_url;

export const decisionUrl = (): string => process.env.GATEHOUSE_DECISION_URL || localStack().decision_url;

export type Deployment = { governanceUrl: string; auditorUrl: string; token: string };

export function deployment(): Deployment {
  const { GATEHOUSE_URL: url, GATEHOUSE_TOKEN: token } = process.env;
  if (url) {
    if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
      throw new Failure("usage", `GATEHOUSE_URL is "${url}". It must be an http or https URL.`);
    }
    // The local admin's token is never sent to another deployment.
    if (!token) throw new Failure("usage", "GATEHOUSE_URL is set, so GATEHOUSE_TOKEN must be set too.");
    return { governanceUrl: url, auditorUrl: url, token: token.trim() };
  }
  const stack = localStack();
  return {
    governanceUrl: stack.governance_url,
    auditorUrl: stack.auditor_url,
    token: (token || readFileSync(join(gatehouseHome(), "keys", "admin.token"), "utf8")).trim(),
  };
}
