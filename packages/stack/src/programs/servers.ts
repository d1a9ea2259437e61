/** What Gatehouse needs of the two servers, and where package managers put them. */
export type Server = {
  readonly title: string;
  readonly program: string;
  readonly minimum: string;
  /** Where the program may be, from the root of a system or of unpacked packages. `*` ends a name. */
  readonly folders: readonly string[];
  readonly aptPackage: string;
  readonly formula: string;
  readonly download: string;
};

const inHomebrew = (folder: string): string[] =>
  ["opt/homebrew", "usr/local", "home/linuxbrew/.linuxbrew"].map((prefix) => `${prefix}/${folder}`);

export const NATS: Server = {
  title: "nats-server",
  program: "nats-server",
  minimum: "2.10",
  folders: ["usr/sbin", "usr/bin", ...inHomebrew("bin")],
  aptPackage: "nats-server",
  formula: "nats-server",
  download: "https://nats.io/download/",
};

/** Older servers can be crashed by anyone who reaches their port, and can lose what they acknowledge on a full disk. */
export const RECOMMENDED_NATS = "2.14.3";

export const POSTGRES: Server = {
  title: "PostgreSQL",
  program: "postgres",
  minimum: "15",
  folders: ["usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", ...inHomebrew("opt/postgresql*/bin")],
  aptPackage: "postgresql",
  formula: "postgresql@17",
  download: "https://www.postgresql.org/download/",
};

export const compareVersions = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** The first version number in a text, without Debian's epoch. */
export const versionIn = (text: string): string => /(?:\d+:)?(\d+(?:\.\d+)*)/.exec(text)?.[1] ?? "0";

export const isNewEnough = (server: Server, version: string): boolean => compareVersions(version, server.minimum) >= 0;
