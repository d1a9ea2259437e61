import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { SetupError } from "../setup-error.ts";
import { unpackWithApt } from "./apt.ts";
import { run } from "./run.ts";
import { compareVersions, isNewEnough, type Server, versionIn } from "./servers.ts";

export type Installed = { readonly folder: string; readonly version: string; readonly env: Record<string, string> };

const pathFolders = (): string[] => (process.env.PATH ?? "").split(delimiter).filter(Boolean);
export const isOnPath = (program: string): boolean => pathFolders().some((folder) => existsSync(join(folder, program)));

export function cacheOf({ program }: Server): string {
  // Root's Postgres runs as another user, who cannot reach a program under root's home.
  const fallback = process.getuid?.() === 0 ? "/var/cache" : join(homedir(), ".cache");
  return join(process.env.XDG_CACHE_HOME || fallback, "gatehouse", program);
}

function expand(root: string, pattern: string): string[] {
  const [before = "", rest] = pattern.split("*");
  const start = join(root, before);
  if (rest === undefined) return [start];
  const parent = start.slice(0, start.lastIndexOf("/"));
  const paths = existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
  const newestFirst = paths.filter((path) => path.startsWith(start)).sort((a, b) => compareVersions(b, a));
  return newestFirst.map((path) => path + rest);
}

/** The programs that run and fit: those on the PATH, then the system's, then those that were unpacked into `cache`. */
export async function* installed(server: Server, cache: string, major?: string): AsyncGenerator<Installed> {
  const under = (root: string): string[] => server.folders.flatMap((folder) => expand(root, folder));
  const libraries = ["usr/lib/*", "lib/*"].flatMap((at) => expand(cache, at)).filter((at) => /-linux-\w+$/.test(at));
  const places: Omit<Installed, "version">[] = [
    ...[...pathFolders(), ...under("/")].map((folder) => ({ folder, env: {} })),
    ...under(cache).map((folder) => ({ folder, env: { LD_LIBRARY_PATH: libraries.join(delimiter) } })),
  ];
  for (const { folder, env } of places) {
    const file = join(folder, server.program);
    if (!existsSync(file)) continue;
    const version = await run(file, ["--version"], { env }).then(versionIn, () => "0");
    const fits = isNewEnough(server, version) && (major === undefined || version.split(".")[0] === major);
    if (fits) yield { folder: dirname(realpathSync(file)), version, env };
  }
}

async function findInstalled(server: Server, major?: string): Promise<Installed | undefined> {
  for await (const found of installed(server, cacheOf(server), major)) return found;
  return undefined;
}

async function install(server: Server, say: (line: string) => void): Promise<void> {
  if (isOnPath("apt-get")) {
    say(`Unpacking ${server.title} from apt into ${cacheOf(server)}, once`);
    await unpackWithApt(server, cacheOf(server));
  } else if (isOnPath("brew")) {
    say(`Running brew install ${server.formula}, once`);
    await run("brew", ["install", "--quiet", server.formula]);
  } else {
    throw new Error("this machine has neither apt nor Homebrew");
  }
}

/** The machine's own program if it is new enough, else one from its package manager. Nothing here needs sudo. */
export async function findOrInstall(server: Server, say: (line: string) => void, major?: string): Promise<Installed> {
  try {
    const found = await findInstalled(server, major);
    if (found) return found;
    await install(server, say);
    const fetched = await findInstalled(server, major);
    if (!fetched) throw new Error("the package manager's version does not fit or does not run");
    return fetched;
  } catch (error) {
    const wanted = major === undefined ? `${server.minimum} or newer` : `${major}, which wrote this stack's data,`;
    throw new SetupError(
      `Install ${server.title} ${wanted} from ${server.download} and put "${server.program}" on the PATH.\n` +
        `Gatehouse could not get it: ${(error as Error).message}`,
    );
  }
}
