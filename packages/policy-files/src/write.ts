import { describeDuration } from "@gatehouse/policy/describe";
import type { Budget, Change, ToolEntry } from "@gatehouse/protocol/policy";
import { dump } from "js-yaml";

const fromEntry = ({ gate_ttl_ms, standing_ms, ...rest }: ToolEntry) => ({
  ...rest,
  ...(gate_ttl_ms && { gate_ttl: describeDuration(gate_ttl_ms) }),
  ...(standing_ms && { standing: describeDuration(standing_ms) }),
});

const fromBudget = ({ per_ms, ...rest }: Budget) => ({ ...rest, ...(per_ms && { per: describeDuration(per_ms) }) });

/** The definitions as documents: the catalogue, each role and agent, the budgets and the programs. As JSON, the list is a policy file. */
export function toDocuments(definitions: readonly Change[]): object[] {
  const tools = definitions.flatMap(({ kind, name, definition }) => {
    const entries = kind === "tool" && definition?.map(fromEntry);
    return entries ? [[name, entries.length === 1 ? entries[0] : entries]] : [];
  });
  const budgets = definitions.flatMap(({ kind, name, definition }) =>
    kind === "budget" && definition ? [[name, fromBudget(definition)]] : [],
  );
  const programs = definitions.flatMap(({ kind, name, definition }) =>
    kind === "program" && definition ? [[name, definition]] : [],
  );
  const holders = definitions.flatMap(({ kind, name, definition }) =>
    (kind === "agent" || kind === "role") && definition ? [{ [kind]: name, ...definition }] : [],
  );
  const under = (key: string, named: unknown[][]) => (named.length > 0 ? [{ [key]: Object.fromEntries(named) }] : []);
  return [...under("tools", tools), ...holders, ...under("budgets", budgets), ...under("programs", programs)];
}

export const toYaml = (documents: readonly object[]): string =>
  documents.map((document) => dump(document, { noRefs: true, lineWidth: -1, quoteStyle: "double" })).join("---\n");
