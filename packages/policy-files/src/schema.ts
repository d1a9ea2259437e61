// Policy as people type it. The reader hands over every scalar as text, so that `agent: 007` and `shell: [true]` stay
// what they say; the few numbers and booleans are converted here.
import { Action, Mark, Name, Pattern } from "@gatehouse/protocol/names";
import { OWNER, Tier } from "@gatehouse/protocol/policy";
import { Code, JsonObject, Verdict } from "@gatehouse/protocol/wire";
import ms, { type StringValue } from "ms";
import * as z from "zod";
import { conditions, oneOrMany, Test } from "./conditions-schema.ts";

const list = <Item extends z.ZodType>(item: Item) => oneOrMany(item).nullish();

const number = (schema: z.ZodInt) =>
  z.preprocess((text) => (typeof text === "string" && /^\d+(\.0+)?$/.test(text) ? Number(text) : text), schema);

const YesOrNo = z.stringbool({ truthy: ["true", "yes", "on", "y"], falsy: ["false", "no", "off", "n"] });
const Flag = z.preprocess((text) => YesOrNo.safeParse(text).data ?? text, z.boolean());

const DayOrZonedTime = z.union([
  z.iso.date(),
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
]);
const asIso = (text: string) =>
  text
    .toUpperCase()
    .replace(/^(\S{10}) +(?=\d)/, "$1T")
    .replace(/ ?(UTC|Z)$/, "Z")
    .replace(/(?<=T[\d:.]+) ?([+-]\d\d):?(\d\d)$/, "$1:$2");

const Instant = z
  .string()
  .refine(
    (text) => DayOrZonedTime.safeParse(asIso(text)).success,
    "write a date such as 2027-03-01, or a time with its zone such as 2027-03-01T09:00:00Z",
  )
  .transform((text) => new Date(asIso(text)).toISOString());

const SPAN = /\d+(?:\.\d+)? *[a-z]+/g;

function durationMs(text: string): number {
  // A capital M could be months.
  const spans = text.length <= 64 && !/\dM/.test(text) && text.toLowerCase().replace(SPAN, "").trim() === "";
  const each = spans ? (text.toLowerCase().match(SPAN) ?? []).map((span) => ms(span as StringValue)) : [];
  return Math.round(each.reduce((sum, part) => sum + part, 0));
}

const Duration = z
  .string()
  .refine((text) => durationMs(text) > 0, "write a number with its unit, such as 90s, 30m, 4h or 2d")
  .transform(durationMs);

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
      .optional()
      .describe("There is a total for each value of these, in CEL. agent and task work too"),
    max: z.preprocess(
      (text) => (typeof text === "string" && /^\d+(\.\d+)?$/.test(text) ? Number(text) : text),
      z.number().min(0),
    ),
    per: Duration.optional().describe("The sliding window, such as 1d. With by: [task] it may be left out"),
    past: z.enum(["deny", "escalate"]).optional().describe("What a call past the budget gets. By default deny"),
    ...whoApproves,
  })
  .meta({ id: "budget" });
export type Budget = z.output<typeof Budget>;

const Expectation = z
  .strictObject({
    agent: Name,
    action: Action,
    args: JsonObject.nullish(),
    at: Instant.optional().describe("The time to judge until by. Now, if left out"),
    verdict: z.preprocess((text) => (typeof text === "string" ? text.toUpperCase() : text), Verdict),
    code: Code.optional(),
    why: z.string().optional(),
  })
  .meta({ id: "expectation", description: "A call and the verdict that `gatehouse test` expects for it" });
export type Expectation = z.output<typeof Expectation>;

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
    tests: z.array(Expectation).nullish(),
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
  expectation: Object.keys(Expectation.shape),
};

export const jsonSchema = () =>
  z.toJSONSchema(
    z.union([Document, z.array(Document), z.array(Expectation), z.null()]).meta({ title: "Gatehouse policy" }),
    { io: "input", target: "draft-7" },
  );
