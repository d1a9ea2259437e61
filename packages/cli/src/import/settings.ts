import type { Source } from "@gatehouse/policy-files/yaml-file";
import * as z from "zod";
import { Failure } from "../failure.ts";
import type { Scope } from "./paths-of-rule.ts";

const MAX_RULES = 5000;

const Texts = z
  .array(z.string("it must be text in quotes"), "it must be a list, in [ ]")
  .max(MAX_RULES, `it may hold at most ${MAX_RULES} entries`)
  .nullish()
  .transform((texts) => texts ?? []);

const File = z.looseObject(
  {
    permissions: z.looseObject(
      {
        allow: Texts,
        ask: Texts,
        deny: Texts,
        additionalDirectories: Texts,
        defaultMode: z.string("it must be text in quotes").nullish(),
      },
      "it is missing or no object, so there are no rules to import",
    ),
  },
  "it must be an object, in { }",
);

export type Settings = z.output<typeof File> & { readonly file: string; readonly scope: Scope };

/** Claude Code reads strict JSON, so a file with comments holds no rules for it either. */
function parseJson({ file, text }: Source): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const place = position ? `${file}:${text.slice(0, Number(position)).split("\n").length}` : file;
    const fix = "write plain JSON, with no comments and no comma after a last item";
    throw new Failure("usage", `${place}: ${message.replace(/\s+/g, " ")}. Fix: ${fix}.`);
  }
}

export function readSettings(source: Source, scope: Scope): Settings {
  const { data, error } = File.safeParse(parseJson(source));
  if (data) return { ...data, file: source.file, scope };
  const [issue] = error.issues;
  throw new Failure(
    "usage",
    `${source.file}: ${z.core.toDotPath(issue?.path ?? []) || "the file"}: ${issue?.message}.`,
  );
}
