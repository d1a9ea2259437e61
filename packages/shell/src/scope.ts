// What is known of the shell at one point of a line.
import { unknown, type Word } from "./words.ts";
import { spend, type Work } from "./work.ts";

export type Scope = {
  /** Every folder that it could be in, since a `cd` may fail. Undefined if it could be anywhere. */
  readonly folders: readonly string[] | undefined;
  /** The variables that the line has surely set. Any other comes from the environment. */
  readonly variables: ReadonlyMap<string, Word>;
};

/** After `source`, a function or the like, any later command may move the shell or set a variable. */
export const LOST: Scope = { folders: undefined, variables: new Map() };

/** What a command leaves behind when it succeeds and when it fails, and what it prints if that is known. */
export type Outcome = { readonly ok: Scope; readonly failed: Scope; readonly prints?: Word | undefined };

export const always = (scope: Scope): Outcome => ({ ok: scope, failed: scope });

const MAX_FOLDERS = 8;
const WORK_PER_VARIABLE = 150;

export function withVariable(scope: Scope, name: string, value: Word, work: Work): Scope {
  if (scope === LOST) return scope;
  spend(work, WORK_PER_VARIABLE * (scope.variables.size + 4));
  return { ...scope, variables: new Map(scope.variables).set(name, value) };
}

export const inFolders = (scope: Scope, folders: readonly string[] | undefined): Scope =>
  scope === LOST ? scope : { ...scope, folders };

const ANY_VALUE = unknown();

/** What holds in both. It is `a` itself if `b` adds no possibility, which tells a loop when to stop. */
export function join(a: Scope, b: Scope, work: Work): Scope {
  if (a === b || a === LOST) return a;
  if (b === LOST) return b;
  spend(work, WORK_PER_VARIABLE * (a.variables.size + 8));
  const all = a.folders && b.folders && [...new Set([...a.folders, ...b.folders])];
  const folders = all && all.length <= MAX_FOLDERS ? all : undefined;
  let same = folders?.length === a.folders?.length;
  const variables = new Map<string, Word>();
  for (const [name, value] of a.variables) {
    const other = b.variables.get(name);
    const agrees =
      other === value || (other !== undefined && !other.open && !value.open && other.value === value.value);
    if (other !== undefined) variables.set(name, agrees ? value : ANY_VALUE);
    same &&= variables.get(name) === value;
  }
  return same ? a : { folders, variables };
}

export const either = ({ ok, failed }: Outcome, work: Work): Scope => join(ok, failed, work);
