import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import type { Layout } from "../deployment/layout.ts";
import { makePrivateFolder } from "../deployment/private-files.ts";
import { LOOPBACK } from "../loopback.ts";
import type { Program } from "../processes/program.ts";
import { findOrInstall } from "../programs/find.ts";
import { NATS } from "../programs/servers.ts";

export type NatsNode = { readonly label: string; readonly port: number; readonly config: string };

async function greets(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  try {
    const [greeting] = await once(socket, "data", { signal: AbortSignal.timeout(1000) });
    return String(greeting).startsWith("INFO");
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

export async function natsProgram(
  layout: Layout,
  { label, port, config }: NatsNode,
  say: (line: string) => void,
): Promise<Program> {
  const { folder, env } = await findOrInstall(NATS, say);
  const store = join(layout.home, label);
  makePrivateFolder(store);
  return {
    name: "nats",
    label,
    command: join(folder, NATS.program),
    args: ["--config", config, "--addr", LOOPBACK, "--port", String(port), "--store_dir", store],
    // Its heap is small and all records pass through it, so by default it would collect and map memory without rest.
    env: { ...env, GOGC: "400" },
    log: join(layout.logs, `${label}.log`),
    isReady: () => greets(port),
  };
}
