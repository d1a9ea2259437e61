import type { EraseResult } from "@gatehouse/protocol/api/audit";
import { api } from "../api.ts";
import { EXIT } from "../failure.ts";
import { print } from "../output.ts";

type Options = {
  agent?: string;
  context?: string[];
  task?: string;
  user?: string;
  olderThan?: string;
  dryRun?: true;
  reason?: string;
  json?: true;
};

export async function erase(ref: string | undefined, options: Options): Promise<void> {
  const { agent, context, task, user, olderThan: until, dryRun: dry_run, reason } = options;
  const total = { erased: 0, gates: 0, tasks: 0, marks: 0, in_force: true, missing: 0, audit_refs: [] as string[] };
  let after: number | undefined;
  do {
    const body = { ref, agent, context, task, user, until, dry_run, reason, after };
    const stage = await api<EraseResult>("/v1/audit/erase", { body, timeoutMs: 60_000 });
    for (const count of ["erased", "gates", "tasks", "marks"] as const) total[count] += stage[count];
    Object.assign(total, { in_force: stage.in_force, missing: Math.max(total.missing, stage.missing) });
    total.audit_refs.push(...stage.audit_refs);
    after = stage.next ?? undefined;
    if (after && process.stderr.isTTY) console.error(`${total.erased} payloads so far, up to entry ${after}`);
  } while (after !== undefined);

  const { erased, gates, tasks, marks, in_force, missing, audit_refs } = total;
  const lines = [
    `Payloads ${dry_run ? "that would be " : ""}erased: ${erased}. Copies held for human gates: ${gates}.`,
    tasks + marks > 0 && `Vars of tasks, which ends those that are open: ${tasks}. Copies held for marks: ${marks}.`,
    audit_refs.length > 0 && `On record in ${[...new Set([audit_refs[0], audit_refs.at(-1)])].join(" to ")}.`,
    !in_force && "Governance has not yet ended the tasks whose vars are erased. It does so as soon as it runs.",
    missing > 0 &&
      `The ledger lacks ${missing} records, which may still come and bring more to erase. Run \`gatehouse doctor\`, and then erase again.`,
  ];
  print(options, total, () => lines.filter((line) => line !== false));
  if (!dry_run && (missing > 0 || !in_force)) process.exitCode = EXIT.negative;
}
