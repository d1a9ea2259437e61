// Policy as people type it.
import { Mark, Name, Pattern } from "@gatehouse/protocol/names";
import { OWNER, Tier } from "@gatehouse/protocol/policy";
import { PROGRAM_KEYS, ProgramName, programSchema } from "@gatehouse/protocol/programs";
import { PACKS } from "@gatehouse/shell/packs";
import * as z from "zod";
import { conditions, oneOrMany, Test } from "./conditions-schema.ts";
import { Amount, Duration, Flag, Instant, number } from "./scalars.ts";
import { PolicyTest } from "./tests-schema.ts";

const list = <Item extends z.ZodType>(item: Item) => oneOrMany(item).nullish();

const after = oneOrMany(Mark, 1).optional().describe("It matches once the call's task has all of these marks");

const whoApproves = {
  approvals: number(z.int().min(1).max(20)).optional().describe("How many people must approve"),
  approvers: oneOrMany(z.union([Name, z.literal(OWNER)]))
    .optional()
    .describe("The groups that must approve. $owner is the agent's owner"),
};

const FullRule = z.strictObject({
  action: Pattern,
  ...conditions,
  until: Instant.optional().describe("When the rule ends. A date is the start of that day, in UTC"),
  after,
  ...whoApproves,
  message: z.string().trim().min(1).max(500).optional().describe("On a ban: what the agent should do instead"),
});

const Rule = z
  .union([Pattern, FullRule])
  .meta({ id: "rule", description: "A pattern of actions, in which * is any run of characters" });

const Entry = z
  .strictObject({
    tier: number(Tier).optional().describe("0 read, 1 reversible write, 2 external, 3 irreversible, money or shell"),
    reversible: Flag.default(false).describe("Unless true, each call waits for a person"),
    ...conditions,
    ...whoApproves,
    gate_ttl: Duration.optional().describe("How long a human gate lives, such as 4h"),
    pin: z.string().min(1).max(128).optional().describe("The digest of a reviewed MCP tool's description and schema"),
    mask: oneOrMany(z.string().min(1).max(256))
      .optional()
      .describe("The arguments that are always masked, such as card.number"),
    marks: oneOrMany(Mark).optional().describe("What an allowed call sets on its task, such as untrusted"),
    standing: Duration.optional().describe("The longest life of a standing approval. Without it, none covers the call"),
    terminal: Flag.optional().describe("The person at a coding agent's terminal may approve the call there"),
  })
  .meta({ id: "tool" });
export type Entry = z.output<typeof Entry>;

const Cel = z.string().trim().min(1);

const Budget = z
  .strictObject({
    action: Pattern,
    ...conditions,
    after,
    role: Name.optional().describe("Only the calls of agents with this role count"),
    agent: Name.optional().describe("Only this agent's calls count"),
    sum: Cel.optional().describe("What each call counts, in CEL, such as args.amount. By default 1"),
    by: oneOrMany(Cel, 1)
      .refine((parts) => parts.length <= 8, "write at most 8 of them")
      .optional()
      .describe("There is a total for each value of these, in CEL. agent and task work too"),
    max: Amount.describe("The most that a total may reach"),
    per: Duration.optional().describe("The sliding window, such as 1d. With by: [task] it may be left out"),
    past: z.enum(["deny", "escalate"]).optional().describe("What a call past the budget gets. By default deny"),
    ...whoApproves,
  })
  .meta({ id: "budget" });
export type Budget = z.output<typeof Budget>;

export const Document = z
  .strictObject({
    $schema: z.string().optional(),
    agent: Name.optional().describe("The agent that this document defines"),
    role: Name.optional().describe("The role that this document defines. Every agent holds the role everyone"),
    roles: list(Name).describe("The roles that the agent or role holds"),
    allow: list(Rule).describe("Grants"),
    deny: list(Rule).describe("Bans, which beat any grant"),
    escalate: list(Rule).describe("Grants that wait for a person"),
    review: list(Rule).describe("Calls that need a person each time. It grants nothing"),
    tools: z.record(Pattern, oneOrMany(Entry, 1)).nullish().describe("The catalogue, which is one for the whole fleet"),
    owner: Name.optional().describe("The person who owns the agent, whom $owner means"),
    observe_until: Instant.optional().describe("Until then, the agent's calls run even where they are not granted"),
    budgets: z.record(Name, Budget).nullish().describe("Bounds on how much may be done in a time, by name"),
    include: list(z.enum([...PACKS.keys()])).describe("The packs that come with Gatehouse, by name"),
    programs: z
      .record(ProgramName, programSchema(Flag).meta({ id: "program" }))
      .nullish()
      .describe("What programs do with their words, so that a line of shell is judged by what it does"),
    tests: z.array(PolicyTest).nullish(),
  })
  .meta({ id: "document" });
export type Document = z.output<typeof Document>;

/** The keys of each kind of mapping, to suggest one for a mistyped key. */
export const KEYS = {
  document: Object.keys(Document.shape).slice(1),
  rule: Object.keys(FullRule.shape),
  budget: Object.keys(Budget.shape),
  test: Object.keys(Test.shape),
  tool: Object.keys(Entry.shape),
  program: PROGRAM_KEYS,
};

export const jsonSchema = () =>
  z.toJSONSchema(
    z.union([Document, z.array(Document), z.array(PolicyTest), z.null()]).meta({ title: "Gatehouse policy" }),
    { io: "input", target: "draft-7" },
  );
