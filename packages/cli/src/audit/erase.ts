import type { EraseResult } from "@gatehouse/protocol/api/audit";
import { api } from "../api.ts";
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
  const total: EraseResult = { erased: 0, gates: 0, audit_refs: [], next: null };
  do {
    const body = { ref, agent, context, task, user, until, dry_run, reason, after: total.next ?? undefined };
    const { erased, gates, audit_refs, next } = await api<EraseResult>("/v1/audit/erase", { body, timeoutMs: 60_000 });
    Object.assign(total, { erased: total.erased + erased, gates: total.gates + gates, next });
    total.audit_refs.push(...audit_refs);
    if (next !== null && process.stderr.isTTY) console.error(`${total.erased} payloads so far, up to entry ${next}`);
  } while (total.next !== null);

  const { erased, gates, audit_refs } = total;
  print(options, { erased, gates, audit_refs }, () => [
    `Payloads ${dry_run ? "that would be " : ""}erased: ${erased}. Copies held for human gates: ${gates}.`,
    ...(audit_refs.length > 0
      ? [`On record in ${[...new Set([audit_refs[0], audit_refs.at(-1)])].join(" to ")}.`]
      : []),
  ]);
}
