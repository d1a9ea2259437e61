// Downloads packages with a private apt state and unpacks them: no root, no service started, nothing system-wide.
import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { run } from "./run.ts";
import { isNewEnough, NATS, type Server, versionIn } from "./servers.ts";

const DEBIAN_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg";

const flags = (options: Record<string, string>): string[] =>
  Object.entries(options).flatMap(([name, value]) => ["-o", `${name}=${value}`]);

/** The mirror of a machine that runs Debian 12 or later. A later release's nats-server runs on an earlier one. */
export async function debianMirror(): Promise<string | undefined> {
  const format = "$(RELEASE) $(REPO_URI)";
  const sources = await run("apt-get", ["indextargets", "--no-release-info", "--format", format]);
  const mirrors = [...sources.matchAll(/^(?:bookworm|trixie|forky|stable|testing) (\S+)$/gm)].map(([, uri]) => uri);
  return mirrors.find((uri) => /\/debian(\/|\.list\/?)$/.test(uri ?? "")) ?? mirrors[0];
}

async function download(server: Server, work: string, release: string): Promise<string> {
  const [lists, archives, settings] = [join(work, "lists"), join(work, "archives"), join(work, "apt.conf")];
  for (const folder of [lists, archives]) await mkdir(join(folder, "partial"), { recursive: true });
  // The machine's hooks would clean and refresh its own caches.
  await writeFile(settings, "#clear APT::Update;\n#clear DPkg;\n");
  const own = ["-c", settings, ...flags({ "Dir::State::Lists": lists, "Dir::Cache": work, "Debug::NoLocking": "1" })];
  // Offline, a start that has a server in its cache must not wait for long.
  own.push(...flags({ "Acquire::http::Timeout": "10", "Acquire::Retries": "1" }));

  const mirror = server === NATS ? await debianMirror() : undefined;
  if (mirror) {
    const list = join(work, "sources.list");
    await writeFile(list, `deb [signed-by=${DEBIAN_KEYRING}] ${mirror} ${release} main\n`);
    own.push(...flags({ "Dir::Etc::SourceList": list, "Dir::Etc::SourceParts": "-" }));
  }
  // One broken source among the machine's fails the update, yet the others may hold the package.
  const trouble = await run("apt-get", [...own, "update"]).catch((error: Error) => error.message);
  const policy = await run("apt-cache", [...own, "policy", server.aptPackage]);
  const offered = /Candidate: (\d\S*)/.exec(policy)?.[1];
  if (offered === undefined) throw new Error(`apt found no package ${server.aptPackage}:\n${trouble}`);
  if (!isNewEnough(server, versionIn(offered))) throw new Error(`apt offers only version ${offered}`);

  // Another release's package comes alone, so that it runs on this release's C library.
  const fetch = mirror ? ["download"] : ["install", "--download-only", "--no-install-recommends", "--yes"];
  await run("apt-get", [...own, ...fetch, server.aptPackage], { cwd: archives });
  return archives;
}

/** `release` is the Debian release that nats-server is taken from. Debian 12's own is too old. */
export async function unpackWithApt(server: Server, target: string, release = "trixie"): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  // Whatever the umask, as root's Postgres runs from here as another user.
  await chmod(dirname(target), 0o755);
  const work = await mkdtemp(`${target}-`);
  try {
    const archives = await download(server, work, release);
    const unpacked = join(work, "unpacked");
    for (const file of (await readdir(archives)).filter((name) => name.endsWith(".deb"))) {
      await run("dpkg-deb", ["--extract", join(archives, file), unpacked]);
    }
    await rename(unpacked, target).catch((error) => {
      // Another start got there first.
      if (!existsSync(target)) throw error;
    });
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}
