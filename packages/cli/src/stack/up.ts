import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { readText } from "@gatehouse/stack/deployment/private-files";
import { claimLost } from "@gatehouse/stack/local/claim";
import { startDetached, superviseForParent } from "@gatehouse/stack/local/detach";
import type { LocalStack } from "@gatehouse/stack/local/start";
import { type Status, whenReady } from "@gatehouse/stack/local/status";
import { AlreadyRunningError } from "@gatehouse/stack/setup-error";
import { api } from "../api.ts";
import { Failure } from "../failure.ts";
import { gatehouseHome, stateFolder } from "../home.ts";
import { plain, print } from "../output.ts";
import { stopRequested } from "./signals.ts";
import { urlLines } from "./status.ts";

type Options = { json?: boolean; detach?: boolean; replicas?: number; supervise?: boolean };

const say = (line: string): void => console.error(plain(line));

async function start(replicas: number | undefined, tell: (line: string) => void): Promise<LocalStack> {
  const { startLocalStack } = await import("@gatehouse/stack/local/start");
  return startLocalStack({ home: gatehouseHome(), stateFolder: stateFolder(), replicas, say: tell });
}

/** The stack runs without a link too, as when its first admin has been removed. */
async function signInLink({ governance_url, auditor_url, home }: Status): Promise<string | undefined> {
  try {
    const at = { governanceUrl: governance_url, auditorUrl: auditor_url, token: readText(layoutOf(home).adminToken) };
    return (await api<{ url: string }>("/v1/sign-in/link", { body: {}, at })).url;
  } catch (error) {
    say(`There is no sign-in link: ${(error as Error).message}`);
    return undefined;
  }
}

async function announce(options: Options, headline: string): Promise<void> {
  const status = await whenReady(layoutOf(gatehouseHome()));
  const running = status.processes.filter(({ name }) => name === "decision").length;
  if (options.replicas !== undefined && options.replicas !== running) {
    throw new Failure("usage", `A stack runs already, with --replicas ${running}. Run \`gatehouse down\` first.`);
  }
  const link = await signInLink(status);
  print(options, { ...status, sign_in_url: link }, () => [
    headline,
    ...urlLines(status),
    ...(link ? ["", "Sign in to the console with this link, which works once:", `  ${link}`] : []),
  ]);
}

async function runUntilStopped({ json, replicas, supervise }: Options): Promise<void> {
  const stack = await (supervise ? superviseForParent((tell) => start(replicas, tell)) : start(replicas, say));
  const stopping = Promise.race([stopRequested(), claimLost(layoutOf(gatehouseHome()))]);
  try {
    if (!supervise) await announce({ json }, "Gatehouse is running. Stop it with Ctrl-C.");
    await stopping;
  } finally {
    await stack.stop();
  }
}

export async function up(options: Options): Promise<void> {
  try {
    if (!options.detach) return await runUntilStopped(options);
    await startDetached(layoutOf(gatehouseHome()), ["up", "--supervise", `--replicas=${options.replicas ?? 1}`], say);
    await announce(options, "Gatehouse is running. Stop it with `gatehouse down`.");
  } catch (error) {
    if (!(error instanceof AlreadyRunningError)) throw error;
    if (!options.supervise) await announce(options, "Gatehouse is running already.");
  }
}
