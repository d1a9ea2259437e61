import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "@gatehouse/service/failure";
import { SetupError } from "../setup-error.ts";
import { debianMirror, unpackWithApt } from "./apt.ts";
import { cacheOf, findOrInstall, type Installed, installed, isOnPath } from "./find.ts";
import { run } from "./run.ts";
import { compareVersions, isNewEnough, NATS, RECOMMENDED_NATS, versionIn } from "./servers.ts";

/** After an attempt that brought nothing newer, as on a machine that is offline, starts go on without another. */
const FETCH_AGAIN_MS = 24 * 3_600_000;

const unstableCache = (): string => `${cacheOf(NATS)}-unstable`;

async function newestHere(): Promise<Installed | undefined> {
  const found: Installed[] = [];
  for (const cache of [unstableCache(), cacheOf(NATS)])
    for await (const each of installed(NATS, cache)) found.push(each);
  return found.sort((a, b) => compareVersions(b.version, a.version))[0];
}

async function fetchFromUnstable(say: (line: string) => void): Promise<void> {
  const [cache, tried] = [unstableCache(), `${unstableCache()}.tried`];
  if (Date.now() - (statSync(tried, { throwIfNoEntry: false })?.mtimeMs ?? 0) < FETCH_AGAIN_MS) return;
  if (!isOnPath("apt-get") || (await debianMirror()) === undefined) return;
  mkdirSync(dirname(tried), { recursive: true });
  say(`Unpacking the newest ${NATS.title} from apt into ${cache}, once`);
  await unpackWithApt(NATS, cache, "unstable").finally(() => writeFileSync(tried, ""));
  if (await isRecommended()) return;
  // It does not run here or is no better, and would stand in the way of the next attempt.
  rmSync(cache, { recursive: true, force: true });
}

const isRecommended = async (): Promise<boolean> =>
  compareVersions((await newestHere())?.version ?? "0", RECOMMENDED_NATS) >= 0;

async function requireUsable(file: string): Promise<string> {
  const version = await run(file, ["--version"]).then(versionIn, () => "0");
  if (isNewEnough(NATS, version)) return file;
  throw new SetupError(
    `GATEHOUSE_NATS_SERVER names ${file}, which is no ${NATS.title} ${NATS.minimum} or newer.`,
    "usage",
  );
}

/** The file of the newest nats-server that is here or can be fetched, unless GATEHOUSE_NATS_SERVER names one. */
export async function findNats(
  say: (line: string) => void,
  chosen = process.env.GATEHOUSE_NATS_SERVER,
): Promise<string> {
  if (chosen) return requireUsable(chosen);
  if (!(await isRecommended())) {
    await fetchFromUnstable(say).catch((error) => say(`No newer ${NATS.title} could be fetched: ${messageOf(error)}`));
  }
  const { folder } = (await newestHere()) ?? (await findOrInstall(NATS, say));
  return join(folder, NATS.program);
}
