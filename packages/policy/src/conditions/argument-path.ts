// A key of `where` names one argument or several, each by a path: `options.path`, `files[].path`, `to, cc, bcc`.
import type { JsonObject } from "@gatehouse/protocol/wire";
import { type Match, maybe } from "../match.ts";
import { isMap } from "./cel/values.ts";
import type { Advice } from "./condition-error.ts";
import { spend, type WorkBudget } from "./work-budget.ts";

/** `rest` is the path from this field on, in the form that `outline` gives. */
type Field = { readonly name: string; readonly rest: string };

export type ArgumentPath = {
  readonly text: string;
  /** A null stands for `[]`. */
  readonly steps: readonly (Field | null)[];
  /** The key names just one top-level argument, so no other key of the call can be taken for it. */
  readonly plain: boolean;
};

const NAME = String.raw`(?:[^.,[\\]|\\[.,[\\])+`;
const PATH = new RegExp(String.raw`^${NAME}(?:\.${NAME}|\[\])*$`);
const STEP = new RegExp(String.raw`\[\]|${NAME}`, "g");

const WORK_PER_VALUE = 100;
const WORK_PER_KEY = 400;
const WORK_PER_KEY_CHARACTER = 40;

/** The same for the keys that some tool reads alike: `files[0].path`, `files.0.path` and `Files.Path`. */
const outline = (key: string): string =>
  key
    .toUpperCase()
    .split(/[.[\]]/)
    .filter((part) => /\D/.test(part))
    .join(".");

function parsePath(text: string, alone: boolean): ArgumentPath {
  const names = (text.match(STEP) ?? []).map((step) => (step === "[]" ? null : step.replace(/\\(.)/g, "$1")));
  const steps = names.map((name, i) => (name === null ? null : { name, rest: outline(names.slice(i).join(".")) }));
  // A list at the end of a path is read item by item in any case.
  return { text, steps: steps.at(-1) === null ? steps.slice(0, -1) : steps, plain: alone && steps.length === 1 };
}

function textsOf(key: string): string[] | undefined {
  const parts = key.split(/(?<=(?:^|[^\\])(?:\\\\)*),/);
  const texts = parts.length === 1 ? parts : parts.map((part) => part.trim());
  return texts.every((text) => PATH.test(text)) ? texts : undefined;
}

/** A key that is no path is the name of one argument, to the letter. */
export function parseKey(key: string): ArgumentPath[] {
  const texts = textsOf(key);
  if (texts === undefined) return [{ text: key, steps: [{ name: key, rest: "" }], plain: true }];
  return texts.map((text) => parsePath(text, texts.length === 1));
}

export function misspeltKey(key: string): Advice | undefined {
  if (textsOf(key) !== undefined && !/^\$\.|\.(\*|\d+)(\.|,|$)/.test(key)) return undefined;
  return {
    cause: `"${key}" is not the path of an argument`,
    fix: "write options.path, files[].path for every item of a list, or a \\ before a . , or [ that is part of a name",
  };
}

/** Many tools unflatten keys or ignore their case, and would read such a key in place of the one that was checked. */
function hasTwin(map: Record<string, unknown>, { name, rest }: Field, workBudget: WorkBudget): boolean {
  const others = Object.keys(map).filter((key) => key !== name);
  // Charged as a whole, so that the order of the keys decides nothing.
  spend(
    workBudget,
    others.reduce((work, key) => work + WORK_PER_KEY + key.length * WORK_PER_KEY_CHARACTER, 0),
  );
  return others.map(outline).some((other) => other !== "" && `${rest}.`.startsWith(`${other}.`));
}

/** The values at the path, which are none if the call leaves it out, or why they cannot be told. */
export function valuesAt(path: ArgumentPath, args: JsonObject, workBudget: WorkBudget): unknown[] | Match {
  const doubt = (why: string) => maybe(`the argument ${path.text} ${why}`);
  let values: unknown[] = [args];
  let inList = false;
  for (const step of path.steps) {
    const next: unknown[] = [];
    for (const value of values) {
      if (!path.plain) spend(workBudget, WORK_PER_VALUE * (Array.isArray(value) ? 1 + value.length : 1));
      if (value === null && !inList) continue;
      if (step === null) {
        if (!Array.isArray(value)) return doubt("has no list where its path has []");
        for (const item of value) next.push(item);
      } else if (!path.plain && !isMap(value)) {
        return doubt(`has ${Array.isArray(value) ? "a list" : "no object"} where its path needs an object`);
      } else {
        const map = value as Record<string, unknown>;
        if (!path.plain && hasTwin(map, step, workBudget)) return doubt("is given under another spelling of its name");
        if (Object.hasOwn(map, step.name)) next.push(map[step.name]);
        else if (inList) return doubt("is missing in an item");
      }
    }
    inList ||= step === null;
    values = next;
  }
  return values;
}
