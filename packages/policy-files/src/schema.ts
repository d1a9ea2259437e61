// Policy as people type it. The reader hands over every scalar as text, so that `agent: 007` and `shell: [true]` stay
// what they say; the few numbers and booleans are converted here.
import { Action, Name, Pattern } from "@gatehouse/protocol/names";
import { Tier } from "@gatehouse/protocol/policy";
import { Code, JsonObject, Verdict } from "@gatehouse/protocol/wire";
import ms, { type StringValue } from "ms";
import * as z from "zod";

const oneOrMany = <Item extends z.ZodType>(item: Item, least = 0) =>
  z.union([z.array(item).min(least), item]).transform((value) => [value].flat() as z.output<Item>[]);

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

const Texts = oneOrMany(z.string().min(1), 1);

const Test = z
  .strictObject({
    glob: Texts.optional().describe("Absolute paths, with * ** ? [a-z] and {a,b}"),
    host: Texts.optional().describe("Hosts of http(s) URLs, such as api.example.com, *.example.org or localhost:8080"),
    shell: Texts.optional().describe("Commands, word for word. A last * is any further words"),
  })
  .refine((test) => Object.keys(test).length === 1, {
    error: "give each argument exactly one of glob, host and shell",
    when: ({ issues }) => issues.length === 0,
  })
  .meta({ id: "test", minProperties: 1, maxProperties: 1 });

const conditions = {
  where: z
    .record(z.string(), Test)
    .refine((tests) => Object.keys(tests).length > 0, "name an argument and its test, or leave where out")
    .optional()
    .describe("A test for each named argument"),
  when: z.string().trim().min(1).optional().describe("A CEL condition over args"),
};

const Rule = z
  .union([
    Pattern,
    z.strictObject({
      action: Pattern,
      ...conditions,
      until: Instant.optional().describe("When the rule ends. A date is the start of that day, in UTC"),
    }),
  ])
  .meta({ id: "rule", description: "A pattern of actions, in which * is any run of characters" });

const Entry = z
  .strictObject({
    tier: number(Tier).optional().describe("0 read, 1 reversible write, 2 external, 3 irreversible, money or shell"),
    reversible: Flag.default(false).describe("Unless true, each call waits for a person"),
    ...conditions,
    approvals: number(z.int().min(1).max(20)).optional().describe("How many people must approve"),
    approvers: oneOrMany(Name).optional().describe("The groups that must approve"),
    gate_ttl: Duration.optional().describe("How long a human gate lives, such as 4h"),
    pin: z.string().min(1).max(128).optional().describe("The digest of a reviewed MCP tool's description and schema"),
  })
  .meta({ id: "tool" });
export type Entry = z.output<typeof Entry>;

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
    tools: z.record(Pattern, oneOrMany(Entry, 1)).nullish().describe("The catalogue, which is one for the whole fleet"),
    tests: z.array(Expectation).nullish(),
  })
  .meta({ id: "document" });
export type Document = z.output<typeof Document>;

/** The keys of each kind of mapping, to suggest one for a mistyped key. */
export const KEYS = {
  document: Object.keys(Document.shape).slice(1),
  rule: ["action", ...Object.keys(conditions), "until"],
  test: Object.keys(Test.shape),
  tool: Object.keys(Entry.shape),
  expectation: Object.keys(Expectation.shape),
};

export const jsonSchema = () =>
  z.toJSONSchema(
    z.union([Document, z.array(Document), z.array(Expectation), z.null()]).meta({ title: "Gatehouse policy" }),
    { io: "input", target: "draft-7" },
  );
