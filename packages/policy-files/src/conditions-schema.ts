// The conditions of a rule, a catalogue entry or a budget, as people type them.
import * as z from "zod";

export const oneOrMany = <Item extends z.ZodType>(item: Item, least = 0) =>
  z.union([z.array(item).min(least), item]).transform((value) => [value].flat() as z.output<Item>[]);

const Texts = oneOrMany(z.string().min(1), 1);

export const Test = z
  .strictObject({
    glob: Texts.optional().describe("Absolute paths, with * ** ? [a-z] and {a,b}"),
    host: Texts.optional().describe(
      "Hosts of http(s) URLs, such as api.example.com, *.example.org, localhost:8080, 10.0.0.0/8 or $private",
    ),
    email: Texts.optional().describe("Recipients, such as ana@example.com, *@example.com or *@*.example.com"),
    shell: Texts.optional().describe("Commands, word for word. A last * is any further words"),
  })
  .refine((test) => Object.keys(test).length === 1, {
    error: "give each argument exactly one of glob, host, email and shell",
    when: ({ issues }) => issues.length === 0,
  })
  .meta({ id: "test", minProperties: 1, maxProperties: 1 });

export const conditions = {
  where: z
    .record(z.string(), Test)
    .refine((tests) => Object.keys(tests).length > 0, "name an argument and its test, or leave where out")
    .optional()
    .describe("A test for each argument (path), nested argument (options.path, files[].path) or group (to, cc, bcc)"),
  when: z.string().trim().min(1).optional().describe("A CEL condition over args, agent, now and task"),
};
