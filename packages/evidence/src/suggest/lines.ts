// Writes suggestions as a policy file. Every value is JSON on one line, so no text of an agent can leave its place.
import { describeDuration } from "@gatehouse/policy/describe";
import { toDocuments } from "@gatehouse/policy-files/write";
import type { Change } from "@gatehouse/protocol/policy";
import { visible } from "@gatehouse/protocol/visible";
import type { ToolSuggestion } from "./catalogue.ts";
import type { StandingDraft } from "./gates.ts";
import type { DraftedAction } from "./rules.ts";
import type { HolderSuggestion, Suggestion } from "./suggest.ts";

const text = (value: unknown): string => visible(JSON.stringify(value));
const counted = (calls: number): string => (calls === 1 ? "1 call" : `${calls} calls`);
const list = (key: string, lines: string[]) => (lines.length === 0 ? [] : [`${key}:`, ...lines]);

/** A tool's entry or a budget, with durations as a file spells them. */
function asWritten(change: Change): unknown {
  const [{ tools, budgets }] = toDocuments([change]) as [Record<string, Record<string, unknown>>];
  return (tools ?? budgets)?.[change.name];
}

function actionLines({ action, rules, left_out, ranges, budget }: DraftedAction, shared: ReadonlySet<string>) {
  const seen = ranges.map(({ argument, least, most }) => `; ${argument} from ${least} to ${most}`).join("");
  const why = "a path, URL or command is erased, or has no pattern that is narrow enough";
  return [
    ...rules.map(({ rule, calls }) =>
      shared.has(text(rule))
        ? `  # ${text(action)} is in its role: ${counted(calls)}${seen}`
        : `  - ${text(rule)}  # ${counted(calls)}${seen}`,
    ),
    ...(rules.length > 0
      ? [`  #   budget: ${text(asWritten({ kind: "budget", name: "b", definition: budget }))}`]
      : []),
    ...(left_out > 0 ? [`  # Left out: ${counted(left_out)} of ${text(action)}, in which ${why}.`] : []),
  ];
}

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

function standingLines(agent: string, { rule, calls, for_ms, needs_entry }: StandingDraft): string[] {
  const tests = Object.entries(rule.where ?? {}).flatMap(([key, test]) =>
    Object.entries(test).flatMap(([kind, all]) => all.map((each) => `--where ${quoted(`${key}:${kind}=${each}`)}`)),
  );
  const life = describeDuration(for_ms);
  const options = [
    ...tests,
    ...(rule.when ? [`--when ${quoted(rule.when)}`] : []),
    `--for ${life} --max-calls ${calls}`,
  ];
  return [
    `# These ${calls} calls of ${text(rule.action)} were all approved. This standing approval would have covered them:`,
    visible(`#   gatehouse standing add ${options.join(" ")} -- ${agent} ${rule.action}`),
    ...(needs_entry ? [`# First give their catalogue entry \`standing: ${life}\`.`] : []),
  ];
}

function holderLines(suggestion: HolderSuggestion): string[] {
  const { kind, name, definition, unused, asked, drafted, shared, standing, overflow } = suggestion;
  const { allow = [], deny = [], escalate = [], review = [], ...settings } = definition;
  const [idle, idleGates] = [new Set(unused.allow), new Set(unused.escalate)];
  const inRole = new Set(shared?.rules.map(({ rule }) => text(rule)));
  const ofNewRole = kind === "role" ? (shared?.rules ?? []) : [];
  const item = (rule: unknown) => `  - ${text(rule)}`;
  return [
    "---",
    `${kind}: ${text(name)}${ofNewRole.length > 0 ? `  # what ${shared?.agents.length} agents have in common` : ""}`,
    ...Object.entries(settings).map(([key, value]) => `${key}: ${text(value)}`),
    ...(overflow > 0
      ? [
          `# It stays observed, as the draft had no room for ${counted(overflow)}. Apply this and draft again, or use --agent.`,
        ]
      : []),
    ...list("allow", [
      ...allow.map((rule) => (idle.has(rule) ? `  # - ${text(rule)}  # unused` : item(rule))),
      ...ofNewRole.map(({ rule, calls }) => `${item(rule)}  # ${counted(calls)}`),
      ...drafted.flatMap((action) => actionLines(action, inRole)),
      ...asked.map(({ action, calls, limited }) => {
        const warning = limited ? "; this line would lift the limits of a grant" : "";
        return `  # - ${text(action)}  # asked for and denied: ${calls}${warning}`;
      }),
    ]),
    ...list("deny", deny.map(item)),
    ...list(
      "escalate",
      escalate.map((rule) => `${item(rule)}${idleGates.has(rule) ? "  # unused; it may also hold a gate" : ""}`),
    ),
    ...list("review", review.map(item)),
    ...standing.flatMap((draft) => standingLines(name, draft)),
  ];
}

function toolLines({ name, definition, drafted }: ToolSuggestion): string[] {
  const item = (entry: ToolSuggestion["definition"][number]) =>
    `    - ${text(asWritten({ kind: "tool", name: "t", definition: [entry] }))}`;
  return [
    `  ${text(name)}:`,
    ...drafted.map(({ entry, calls }) => `${item(entry)}  # new: ${counted(calls)}`),
    ...definition.map(item),
  ];
}

const REVIEW_TOOLS = [
  "# The catalogue holds for every agent. Each call of an irreversible entry waits for a person.",
  '# Where a new entry\'s calls can be undone, write "tier":1,"reversible":true.',
];

/** Document by document, since the draft for a large fleet is tens of megabytes. */
export function* suggestionLines(suggestions: readonly Suggestion[]): Generator<string[]> {
  for (const each of suggestions) if (each.kind === "agent" || each.kind === "role") yield holderLines(each);
  const tools = suggestions.flatMap((each) => (each.kind === "tool" ? toolLines(each) : []));
  if (tools.length > 0) yield ["---", ...REVIEW_TOOLS, ...list("tools", tools)];
  const programs = suggestions.flatMap(({ kind, name, definition }) =>
    kind === "program" ? [`  ${text(name)}: ${text(definition)}  # it seems to run the command that follows it`] : [],
  );
  if (programs.length > 0) yield ["---", ...list("programs", programs)];
}
