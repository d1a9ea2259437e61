import { Argument, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { ROTATABLE } from "@gatehouse/stack/deployment/rotatable";
import { SetupError } from "@gatehouse/stack/setup-error";
import { command, type Parent } from "../command.ts";
import { Failure } from "../failure.ts";
import { count } from "../values.ts";

const MAX_REPLICAS = 64;

function replicas(text: string): number {
  if (count(text) > MAX_REPLICAS) throw new InvalidArgumentError(`The local stack runs at most ${MAX_REPLICAS}.`);
  return count(text);
}

async function explained(action: Promise<void>): Promise<void> {
  try {
    await action;
  } catch (error) {
    throw error instanceof SetupError ? new Failure(error.kind, error.message) : error;
  }
}

export function addStackCommands(program: Parent): void {
  command(program, "up", "Start the local stack, and start again any process that dies", "gatehouse up --detach")
    .option("-d, --detach", "return once it is ready, and leave it running")
    .option("--replicas <n>", "how many decision replicas to run (default: 1)", replicas)
    .addOption(new Option("--supervise").hideHelp())
    .action(async (options) => explained((await import("./up.ts")).up(options)));

  command(program, "down", "Stop the local stack and keep its data", "gatehouse down").action(async (options) =>
    explained((await import("./status.ts")).down(options)),
  );

  command(program, "status", "Show the local stack's URLs and processes", "gatehouse status --json").action(
    async (options) => explained((await import("./status.ts")).status(options)),
  );

  command(
    program,
    "backup <file>",
    "Write the stopped local stack, with its keys, to one new file",
    "gatehouse backup gatehouse-monday.tar.gz",
  ).action(async (file, options) => explained((await import("./backup.ts")).backup(file, options)));

  command(
    program,
    "restore [file]",
    "Put a backup of the local stack in place. It starts frozen, with no open approvals",
    "gatehouse restore gatehouse-monday.tar.gz",
  )
    .option("--record", "take no file: record that you restored the database yourself, and freeze every agent")
    .action(async (file, options) => explained((await import("./backup.ts")).restore(file, options)));

  command(
    program,
    "serve <service>",
    "Run governance, decision or auditor, with its settings from the environment",
    "GATEHOUSE_PORT=8082 … gatehouse serve decision",
  ).action(async (service) => (await import("./serve.ts")).serve(service));

  command(
    program,
    "init",
    "Write a deployment's keys and broker configuration under GATEHOUSE_HOME, keeping those that exist",
    "GATEHOUSE_HOME=./deploy gatehouse init --database-url postgres://db.internal/gatehouse",
  )
    .option("--database-url <url>", "where Postgres is; with a user and password if its owner exists already")
    .option("--nats-account <key>", "the public key of an existing NATS account to use")
    .action(async (options) => explained((await import("./deploy.ts")).init(options)));

  command(
    program,
    "migrate",
    "Create the services' Postgres roles and bring the schema up to date",
    "GATEHOUSE_HOME=./deploy gatehouse migrate",
  )
    .option("--no-roles", "the login roles exist already: leave them alone")
    .action(async (options) => explained((await import("./deploy.ts")).migrate(options)));

  command(
    program,
    "rotate",
    "Replace one of the deployment's keys under GATEHOUSE_HOME",
    "gatehouse rotate checkpoint-key",
  )
    .addArgument(new Argument("<key>", "which key").choices(ROTATABLE))
    .option("--retire", "make no new key, and stop trusting the earlier ones")
    .action(async (key, options) => explained((await import("./deploy.ts")).rotate(key, options)));

  command(program, "doctor", "Check versions, rights, sync settings and lag, and say what to do", "gatehouse doctor")
    .argument("[url...]", "the services to check (default: GATEHOUSE_URL, or the local stack's)")
    .option("--nats-monitor <url...>", "monitoring ports of NATS servers that are someone else's")
    .action(async (urls, options) => explained((await import("./doctor.ts")).doctor(urls, options)));
}
