import { Option } from "@commander-js/extra-typings";
import { command, group, type Parent, REASON_OPTION } from "../command.ts";
import { count, pastTime } from "../values.ts";

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const CONTEXT = ["--context <key=value>", "with this value in the context; may be repeated"] as const;
const TASK = ["--task <id>", "in this task; a top task takes its whole tree"] as const;
const USER = ["--user <name>", "in tasks whose var `user` is this"] as const;
const SINCE = ["--since <time>", "from this date, time or long ago (2027-01-01, 7d)"] as const;
const UNTIL = ["--until <time>", "before this date, time or long ago"] as const;
const BUNDLE = ["--bundle <file>", "read an exported bundle, and use no service"] as const;

const searching = (parent: Parent, name: string, summary: string, example: string) =>
  command(parent, name, summary, example)
    .option("--agent <name>", "only this agent's")
    .option("--action <pattern>", "only actions that match, such as 'pay:*'")
    .option("--verdict <verdict>", "ALLOW, DENY or ESCALATE", (text) => text.toUpperCase())
    .option("--code <code>", "such as not_granted or approved")
    .option("--irreversible", "only calls that cannot be undone")
    .option("--gate <id>", "only this human gate's")
    .option(...CONTEXT, repeated)
    .option(...TASK)
    .option(...USER)
    .option(...SINCE, pastTime)
    .option(...UNTIL, pastTime)
    .option("--kind <kinds>", "all, or some of decision,report,violation,event,erasure,recovery,unreadable,unknown")
    .option("--follow", "go on with new entries as they come, one a line");

const anchored = (parent: Parent, name: string, summary: string, example: string) =>
  command(parent, name, summary, example)
    .option(...BUNDLE)
    .option("--key <file>", "the pinned public keys, one a line (default: the local stack's)")
    .option("--checkpoint <path>", "a checkpoint saved earlier, or a folder of them; may be repeated", repeated);

export function addAuditCommands(program: Parent): void {
  const audit = group(program, "audit", "Search, prove and replay the ledger", "gatehouse audit verify");

  searching(audit, "list", "List decisions and violations, newest first", "gatehouse audit list --verdict DENY")
    .option("--limit <n>", "at most this many (default: 50, and all with --json)", count)
    .option("--before <index>", "go on after the last entry of a page", count)
    .action(async (options) => (await import("./list.ts")).list(options));

  command(audit, "show <ref>", "Show one entry with its payload", "gatehouse audit show audit://governance/1").action(
    async (ref, options) => (await import("./list.ts")).show(ref, options),
  );

  searching(audit, "export", "Stream entries, oldest first", "gatehouse audit export --format csv --since 7d")
    .addOption(
      new Option("--format <format>", "a bundle is the whole ledger, for `verify` and `replay` offline")
        .choices(["jsonl", "csv", "bundle"] as const)
        .default("jsonl" as const),
    )
    .action(async (options) => (await import("./export.ts")).exportEntries(options));

  anchored(audit, "verify", "Recompute the ledger against a pinned key", "gatehouse audit verify")
    .addOption(new Option("--proof <file>", "check one entry's proof, offline").conflicts(["bundle", "checkpoint"]))
    .action(async (options) => (await import("./verify.ts")).verify(options));

  command(audit, "replay", "Recompute every verdict from the ledger's own events", "gatehouse audit replay")
    .option(...BUNDLE)
    .option("--strict", "also fail on an ALLOW that could not be recomputed")
    .action(async (options) => (await import("./replay.ts")).replay(options));

  anchored(audit, "attest", "Report on a period by GPS-2 requirement", "gatehouse audit attest --since 90d")
    .option(...SINCE, pastTime)
    .option(...UNTIL, pastTime)
    .action(async (options) => (await import("./attest.ts")).attestPeriod(options));

  command(
    audit,
    "suggest",
    "Draft a policy file from the calls that agents made",
    "gatehouse audit suggest --since 30d",
  )
    .option("--agent <name>", "draft for this agent only, and leave roles as they are")
    .addOption(new Option(...SINCE).argParser(pastTime).default(pastTime("30d"), "30d"))
    .action(async (options) => (await import("./suggest.ts")).suggest(options));

  command(
    audit,
    "checkpoint",
    "Print a signed checkpoint to keep",
    "gatehouse audit checkpoint > q1.checkpoint",
  ).action(async (options) => (await import("./proofs.ts")).checkpoint(options));

  command(
    audit,
    "prove <ref>",
    "Print a proof that an entry is in the ledger",
    "gatehouse audit prove audit://governance/1 > entry.tlog-proof",
  ).action(async (ref, options) => (await import("./proofs.ts")).prove(ref, options));

  command(
    audit,
    "erase [ref]",
    "Erase the arguments of the calls, and the vars of the tasks, that meet every option given",
    "gatehouse audit erase --context customer=4711 --reason 'asked to be forgotten'",
  )
    .option("--agent <name>", "this agent's")
    .option(...CONTEXT, repeated)
    .option(...TASK)
    .option(...USER)
    .option("--older-than <time>", "before this date, time or long ago (90d)", pastTime)
    .option("--dry-run", "only count them")
    .option(...REASON_OPTION)
    .action(async (ref, options) => (await import("./erase.ts")).erase(ref, options));

  command(audit, "reindex", "Build the search index again from the entries", "gatehouse audit reindex").action(
    async (options) => (await import("./reindex.ts")).reindex(options),
  );

  command(
    audit,
    "recover",
    "Go on after entries were lost, and put the loss on record",
    "gatehouse audit recover --reason 'restored the backup of 1 March'",
  )
    .requiredOption(...REASON_OPTION)
    .action(async (options) => (await import("./recover.ts")).recover(options));
}
