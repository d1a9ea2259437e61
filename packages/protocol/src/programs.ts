// A program's description: its subcommands and flags, and what each operand is. docs/shell.md is the reference.
import * as z from "zod";

/** What a program does with an operand, or with a flag's value. */
export const ValueKind = z.enum([
  "text",
  "format",
  "read",
  "search",
  "list",
  "write",
  "move",
  "filter",
  "revision",
  "folder",
  "url",
  "remote",
  "endpoint",
  "command",
  "tool",
  "exec",
  "placeholder",
  "shell",
  "line",
  "script",
  "argument",
  "code",
  "sed",
  "awk",
  "jq",
]);
export type ValueKind = z.infer<typeof ValueKind>;

/** A `switch` takes no word after it, and a `pair` two. An `optional` value, or a backup's `suffix`, is joined to its flag. */
export const FlagKind = z.enum(["switch", "optional", "suffix", "pair", ...ValueKind.options]);
export type FlagKind = z.infer<typeof FlagKind>;

/** Words with spaces between them. */
const Words = z.string().min(1).max(8192);

/** What a flag can change of its command. */
const Shape = z.strictObject({
  operands: z.array(ValueKind).max(8).optional(),
  rest: ValueKind.optional(),
  prints: z.enum(["name", "paths", "input", "folder", "temporary", "other"]).optional(),
});
export type Shape = z.infer<typeof Shape>;

const commandWith = <Flag extends z.ZodType<boolean>>(flag: Flag) =>
  z.strictObject({
    ...Shape.shape,
    /** The spellings of one flag are joined by `|`. */
    flags: z.partialRecord(FlagKind, Words).optional(),
    /** The flags that a pattern covers only by naming them. */
    risky: Words.optional(),
    other_flags: z.enum(["text", "argument"]).optional(),
    flags_first: flag.optional(),
    with: z.record(Words, Shape).optional(),
    /** By the text that an operand starts with, the flag that it amounts to. */
    implies: z.record(Words, Words).optional(),
    /** The last operand is where the others are put. */
    target: flag.optional(),
    /** What it does to the folder that it runs in. */
    here: z.enum(["read", "write"]).optional(),
    /** What it makes of its standard input. */
    input: z.enum(["shell", "operands", "searched"]).optional(),
    /** The variables of the environment that are harmless to set for it. Those of `env` hold for every program. */
    variables: Words.optional(),
    /** The programs, such as `npx`, under which its name means the package that a project installs. */
    run_by: Words.optional(),
  });

export type Program = z.infer<ReturnType<typeof commandWith<z.ZodBoolean>>> & {
  commands?: Record<string, Program> | undefined;
};

export const PROGRAM_KEYS = [...Object.keys(commandWith(z.boolean()).shape), "commands"];

/** Subcommands go three deep. `flag` reads a boolean, which a policy file spells as text. */
export function programSchema(flag: z.ZodType<boolean>): z.ZodType<Program> {
  const command = commandWith(flag);
  const above = (below: z.ZodType<Program>) => command.extend({ commands: z.record(Words, below).optional() });
  return above(above(above(command)));
}

/** In lower case, because a disk that ignores case runs `GIT` as `git`. */
export const ProgramName = z
  .string()
  .regex(/^[a-z0-9_.:+[-]{1,64}$/, "must be a program's name in lower case, with no folder");
