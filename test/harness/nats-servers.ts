// The two ends of the range of brokers. GATEHOUSE_NATS_SERVER=FILE runs any other test on a server of your choice.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { unpackWithApt } from "@gatehouse/stack/programs/apt";
import { cacheOf } from "@gatehouse/stack/programs/find";
import { findNats } from "@gatehouse/stack/programs/newest-nats";
import { NATS } from "@gatehouse/stack/programs/servers";

/** The oldest is Debian 13's 2.10, and the newest is what a local stack takes. */
export async function natsServer(which: "oldest" | "newest"): Promise<string> {
  if (which === "newest") return findNats(console.error, "");
  const file = join(cacheOf(NATS), "usr/sbin", NATS.program);
  if (!existsSync(file)) await unpackWithApt(NATS, cacheOf(NATS));
  return file;
}
