// What each part may not do, checked on everything that it imports, however indirectly.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, it } from "vitest";

const sourcesOf = (folder) =>
  execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard", `${folder}/src`], { encoding: "utf8" })
    .split("\n")
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|d)\.ts$/.test(file));

/** The workspace's files and the libraries that `folder` reaches, without going into what `stopAt` matches. */
async function reachOf(folder, stopAt = /^$/) {
  const leaveOut = (build) =>
    build.onResolve({ filter: /./ }, ({ path, kind }) => {
      const ours = kind === "entry-point" || /^(\.|@gatehouse\/)/.test(path);
      return ours && !stopAt.test(path) && !/\.(css|svg)$/.test(path) ? undefined : { external: true };
    });
  const { metafile } = await build({
    ...{ entryPoints: sourcesOf(folder), bundle: true, write: false, outdir: "unused", format: "esm", metafile: true },
    ...{ conditions: ["@gatehouse/source"], plugins: [{ name: "libraries", setup: leaveOut }] },
  });
  const reached = Object.entries(metafile.inputs).flatMap(([file, { imports }]) => [
    file,
    ...imports.map(({ path }) => path),
  ]);
  return [...new Set(reached)].filter((name) => !name.startsWith("<"));
}

const POSTGRES = /^(postgres|kysely|packages\/store)/;
/** Those two modules of Node only compute. */
const INPUT_OUTPUT =
  /^(node:(?!crypto$|url$)|@nats-io|fastify|postgres|kysely|packages\/(service|store|stack)|services)/;

it.each([
  [
    "services/governance",
    "import another service, or the ledger's code",
    /^(services\/(?!governance)|packages\/(evidence|ledger))/,
  ],
  ["services/decision", "import another service", /^services\/(?!decision)/],
  ["services/decision", "open Postgres", POSTGRES],
  ["services/auditor", "import another service, or sign credentials", /^(services\/(?!auditor)|packages\/credentials)/],
  ["packages/policy", "do input or output", INPUT_OUTPUT],
  ["packages/protocol", "depend on anything but zod and a hash", /^(?!packages\/protocol|zod$|node:crypto$)/],
  ["packages/proofs", "know the domain", /^(?!packages\/proofs|node:crypto$)/],
  ["packages/client", "depend on server code", /^(services|fastify|postgres|zod|packages\/(?!client|protocol))/],
  ["packages/console", "open Postgres", POSTGRES],
])("%s does not %s", async (folder, _what, forbidden) => {
  const reached = await reachOf(folder);
  expect(reached.length).toBeGreaterThan(3);
  expect(reached.filter((name) => forbidden.test(name))).toEqual([]);
});

it("packages/cli opens Postgres only by starting a service or setting one up", async () => {
  const reached = await reachOf("packages/cli", /^@gatehouse\/(stack|governance|decision|auditor)\//);
  expect(reached).toContain("packages/cli/src/api.ts");
  expect(reached.filter((name) => POSTGRES.test(name))).toEqual([]);
});

it.each([
  ["packages/policy", "read a clock or draw by chance", /Date\.now|new Date\(\)|performance\.|process\.|Math\.random/],
  [
    "services/governance",
    "answer agents or write the ledger",
    /agentSubject|agentInbox|\bledger\.[a-z]+\b(?!\s*[a-z]{2})/,
  ],
  ["services/decision", "publish events", /HEAD_SUBJECT|OTHER_EVENTS_SUBJECT/],
  ["services/auditor", "change a grant or a past entry", /governance\.events|(update|delete from|truncate) ledger\./i],
])("%s does not %s", (folder, _what, forbidden) => {
  const sources = sourcesOf(folder);
  expect(sources.length).toBeGreaterThan(3);
  expect(sources.filter((file) => forbidden.test(readFileSync(file, "utf8")))).toEqual([]);
});
