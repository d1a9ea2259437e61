import { editsBetween } from "@gatehouse/policy/plan/edits";
import { problemsWithin } from "@gatehouse/policy/plan/problems";
import type { RulePool } from "@gatehouse/policy/rules";
import type { Remark } from "@gatehouse/protocol/api/policy";
import type { Change } from "@gatehouse/protocol/policy";
import { PACKS } from "@gatehouse/shell/packs";
import { adviceOnDocument, definitionsIn } from "./document.ts";
import { extend } from "./extend.ts";
import { BadFiles, describePlace, type Path, type Place, type Problem } from "./problem.ts";
import { Document } from "./schema.ts";
import { adviceOnShape, isMapping, valueAt } from "./shape-advice.ts";
import { type ExpectedCall, expectedCalls } from "./tests.ts";
import { parseYaml, type Source, type YamlFile } from "./yaml-file.ts";

export type PolicyFiles = {
  readonly definitions: Change[];
  readonly tests: ExpectedCall[];
  /** Finds a remark's line. It is undefined when the files do not hold that definition. */
  readonly locate: (remark: Remark) => Problem | undefined;
};

/** One document. `pathOf` leads from the top of its file to a place within it. */
type Part = { readonly value: unknown; readonly pathOf: (path: Path) => Path };

const MAX_PROBLEMS = 20;

const isExpectation = (item: unknown): boolean =>
  isMapping(item) && ("verdict" in item || "action" in item || "calls" in item);

/** A list at the top holds documents, as JSON writes several, or else expected verdicts. */
const partsOf = ({ documents }: YamlFile): Part[] =>
  documents.flatMap((value, i): Part | Part[] => {
    if (!Array.isArray(value)) return { value, pathOf: (path) => [i, ...path] };
    if (value.some(isExpectation)) return { value: { tests: value }, pathOf: (path) => [i, ...path.slice(1)] };
    return value.map((item, j) => ({ value: item, pathOf: (path) => [i, j, ...path] }));
  });

/** Reads YAML or JSON texts as one policy. Throws `BadFiles` with the first problems of all of them. */
export function readPolicy(sources: readonly Source[]): PolicyFiles {
  const defined = new Map<string, { change: Change; place: (path: Path) => Place }>();
  /** Grows while the packs are read, since a pack may include another. */
  const included = new Set<string>();
  const tests: PolicyFiles["tests"] = [];
  const problems: Problem[] = [];
  const pool: RulePool = new Map();

  function define(change: Change, place: (path: Path) => Place, isPack: boolean): void {
    const id = `${change.kind} ${change.name}`;
    const earlier = defined.get(id);
    const extended = isPack && earlier && extend(change, earlier.change);
    if (earlier === undefined) defined.set(id, { change, place });
    else if (extended) earlier.change = extended;
    else if (editsBetween(earlier.change.definition, change, pool).length > 0) {
      const cause = `${id} is defined differently at ${describePlace(earlier.place([change.kind]))}`;
      problems.push({ ...place([change.kind]), cause, fix: "keep one definition, with all that it should hold" });
    }
  }

  function readFile(file: YamlFile, isPack = false): void {
    let typed: unknown[] | undefined;
    for (const { value, pathOf } of partsOf(file)) {
      if (value === null || problems.length >= MAX_PROBLEMS) continue;
      const { data: document, error } = Document.safeParse(value);
      const advice = document ? adviceOnDocument(document) : adviceOnShape(error.issues.slice(0, MAX_PROBLEMS), value);
      for (const { path, ...rest } of advice.slice(0, MAX_PROBLEMS))
        problems.push({ ...file.place(pathOf(path)), ...rest });
      if (document === undefined || advice.length > 0) continue;
      for (const { change, path } of definitionsIn(document)) {
        define(change, (within) => file.place(pathOf([...path, ...within])), isPack);
      }
      for (const pack of document.include ?? []) included.add(pack);
      document.tests?.forEach((test, i) => {
        typed ??= file.typed();
        const pathTo = (within: Path) => pathOf(["tests", i, ...within]);
        tests.push(
          ...expectedCalls(
            test,
            (within) => valueAt(typed, pathTo(within)),
            (within) => file.place(pathTo(within)),
          ),
        );
      });
    }
  }

  for (const source of sources) {
    try {
      readFile(parseYaml(source));
    } catch (error) {
      if (!(error instanceof BadFiles)) throw error;
      problems.push(...error.problems);
    }
  }

  for (const pack of included)
    readFile(parseYaml({ file: `the pack ${pack}`, text: JSON.stringify(PACKS.get(pack)) }), true);

  const locate: PolicyFiles["locate"] = ({ kind, name, path, cause, fix }) => {
    const place = defined.get(`${kind} ${name}`)?.place(path);
    return place && { ...place, cause, fix };
  };
  const definitions = Array.from(defined.values(), ({ change }) => change);
  problems.push(
    ...problemsWithin(definitions, pool)
      .slice(0, MAX_PROBLEMS)
      .flatMap((remark) => locate(remark) ?? []),
  );
  if (problems.length > 0) throw new BadFiles(problems.slice(0, MAX_PROBLEMS));
  return { definitions, tests, locate };
}
