import { Argument } from "@commander-js/extra-typings";
import type { Snapshot } from "@gatehouse/protocol/api/policy";
import { api } from "../api.ts";
import { command, type Parent, REASON_OPTION } from "../command.ts";
import { print } from "../output.ts";
import { pastTime } from "../values.ts";
import { AT_OPTION, FLEET_TIMEOUT_MS, version } from "./options.ts";

const PRUNE_OPTION = ["--prune", "also remove every agent, role, tool and budget that the files do not name"] as const;

export function addFileCommands(program: Parent): void {
  command(program, "plan <file...>", "Show what policy files would change", "gatehouse plan policy/")
    .option(...PRUNE_OPTION)
    .option("--against <since>", "also try the calls recorded since a time, or in the last 7d", pastTime)
    .action(async (files, options) => (await import("./apply.ts")).plan(files, options));

  command(
    program,
    "apply <file...>",
    "Show the plan, ask, and make it one policy version",
    "gatehouse apply policy/ --reason 'new tools'",
  )
    .option("-y, --yes", "do not ask")
    .option(...PRUNE_OPTION)
    .option("--overwrite", "also undo a revoke or a ban that was made by command")
    .option("--expect-version <n>", "refuse unless the policy is still at this version", version)
    .option(...REASON_OPTION)
    .action(async (files, options) => (await import("./apply.ts")).apply(files, options));

  command(
    program,
    "remove",
    "Show the plan, ask, and remove a role, a tool, a budget or a program",
    "gatehouse remove budget refunds",
  )
    .addArgument(new Argument("<kind>").choices(["role", "tool", "budget", "program"] as const))
    .argument("<name>")
    .option("-y, --yes", "do not ask")
    .option("--overwrite", "also undo a revoke or a ban that was made by command")
    .option("--expect-version <n>", "refuse unless the policy is still at this version", version)
    .option(...REASON_OPTION)
    .action(async (kind, name, options) => (await import("./apply.ts")).remove(kind, name, options));

  command(
    program,
    "test <file...>",
    "Check expected verdicts against policy files, with no server",
    "gatehouse test policy.yaml tests.yaml",
  ).action(async (files, options) => (await import("./run-tests.ts")).runTests(files, options));

  command(program, "export", "Print the policy as a file that applies back", "gatehouse export --at 7d > policy.yaml")
    .option(...AT_OPTION)
    .action(async ({ at, json }) => {
      const { toDocuments, toYaml } = await import("@gatehouse/policy-files/write");
      const snapshot = await api<Snapshot>("/v1/policy", { query: { at }, timeoutMs: FLEET_TIMEOUT_MS });
      const documents = toDocuments(snapshot.definitions);
      // YAML escapes what could steer a terminal in its own way, which reads back the same.
      if (json) print({ json }, documents, () => []);
      else process.stdout.write(`# Policy version ${snapshot.policy_version}\n${toYaml(documents)}`);
    });

  command(
    program,
    "schema",
    "Print the JSON Schema of policy files, for editors",
    "gatehouse schema > policy.schema.json",
  ).action(async () => {
    const { jsonSchema } = await import("@gatehouse/policy-files/schema");
    console.log(JSON.stringify(jsonSchema(), null, 2));
  });
}
