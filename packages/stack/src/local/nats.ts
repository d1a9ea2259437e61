import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import type { Layout } from "../deployment/layout.ts";
import { makePrivateFolder } from "../deployment/private-files.ts";
import { LOOPBACK } from "../loopback.ts";
import type { Program } from "../processes/program.ts";
import { findNats } from "../programs/newest-nats.ts";
import { watchForFailedWrites } from "./failed-writes.ts";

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
  const command = await findNats(say);
  const log = join(layout.logs, `${label}.log`);
  const store = join(layout.home, label);
  makePrivateFolder(store);
  return {
    name: "nats",
    label,
    command,
    args: ["--config", config, "--addr", LOOPBACK, "--port", String(port), "--store_dir", store],
    // Its heap is small and all records pass through it, so by default it would collect and map memory without rest.
    env: { GOGC: "400" },
    log,
    isReady: () => greets(port),
    watch: () => watchForFailedWrites(layout, { url: `nats://${LOOPBACK}:${port}`, store, log }),
  };
}
