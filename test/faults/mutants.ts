// Faults written into a copy of the build, to show that the checks can fail.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { GATEHOUSE } from "../harness/cli.ts";

const MUTANTS = {
  "answer before write": [/batch\.callers\.push\(stored\);/, "stored(true);"],
  "no lease": [/whenFresh\(arrivedAt, go\) \{/, "$& return go(true);"],
  "reusable approval": [/record\d*\(gate, \{ type: "GateUsed".*;/, ""],
  "a budget that overspends": [/if \(excess\.lte\(ZERO\d*\)\) return balance;/, "if (excess.lte(3)) return balance;"],
  "a standing approval that is not counted": [/approval\.calls\+\+;/, ";"],
  "ends that replicas never hear of": [/function noteEnd\(id\) \{/, "$& return;"],
  "a child that is wider than its parent": [
    /for \(const only of call\d*\.task\?\.only \?\? \[\]\)/,
    "for (const only of call.task?.only.slice(-1) ?? [])",
  ],
  "marks that are not read afresh": [/call\d*\.missedMark = true;/, ""],
  "too many gates with none open": [/openCount\(agent\) >= MAX_OPEN_GATES_PER_AGENT/, "true"],
  "a rejection that nobody gave": [
    /rejection\(\{ call(: call\d+)? = "" \}\) \{/,
    '$& if (Math.random() < 0.1) return { state: "rejected", id: "HG-1" };',
  ],
  "an evaluator that never ran": [/evaluator: EVALUATOR_VERSION,/, "evaluator: 99,"],
  "any leader is believed": [/replicated = config\d*\.num_replicas > 1;/, ""],
} as const;

export type Mutant = keyof typeof MUTANTS;

/** Gives the file of the changed `gatehouse` command. */
export function buildMutant(mutant: Mutant, folder: string): string {
  const [pattern, replacement] = MUTANTS[mutant];
  const copy = join(folder, "dist");
  cpSync(dirname(GATEHOUSE), copy, { recursive: true });
  const files = readdirSync(copy)
    .filter((name) => name.endsWith(".mjs"))
    .map((name) => join(copy, name))
    .filter((file) => pattern.test(readFileSync(file, "utf8")));
  if (files.length === 0) throw new Error(`"${mutant}" changes nothing, since ${pattern} is in no file`);
  // The snapshot's worker has its own copy of the fold.
  for (const file of files) writeFileSync(file, readFileSync(file, "utf8").replace(pattern, replacement));
  return join(copy, basename(GATEHOUSE));
}
