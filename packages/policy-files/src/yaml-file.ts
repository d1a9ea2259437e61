import { MAX_APPLY_BYTES } from "@gatehouse/protocol/limits";
import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  FAILSAFE_SCHEMA,
  floatCoreTag,
  getScalarValue,
  mergeTag,
  nullCoreTag,
  parseEvents,
  type Schema,
  YAMLException,
} from "js-yaml";
import { locator } from "./locate.ts";
import { BadFiles, type Path, type Place } from "./problem.ts";
import { adviceOnSyntax } from "./syntax-advice.ts";

export type Source = { readonly file: string; readonly text: string };

export type YamlFile = {
  /** The documents, with every scalar but null as text. */
  readonly documents: unknown[];
  /** The same with YAML's own numbers and booleans. */
  readonly typed: () => unknown[];
  /** A path starts with the index of its document. */
  readonly place: (path: Path) => Place;
};

const AS_TEXT = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);
/** js-yaml reads a number too large for a float as text, where the gate would refuse the call. */
const overflowingFloatTag: typeof floatCoreTag = {
  ...floatCoreTag,
  resolve: (source, ...rest) =>
    /^[-+]?[\d.]+(e\+?\d+)?$/i.test(source) && Math.abs(Number(source)) === Infinity
      ? Number(source)
      : floatCoreTag.resolve(source, ...rest),
};
const TYPED = CORE_SCHEMA.withTags(mergeTag, overflowingFloatTag);

const BYTES_PER_NODE = 3;
const FREE_BYTES = 2 ** 20;
const MAX_GROWTH = 200;

/** Refuses what YAML allows and a policy must not hold. Aliases are weighed without being expanded. */
function screen(events: readonly Event[], text: string): void {
  const limit = Math.min(MAX_APPLY_BYTES, FREE_BYTES + MAX_GROWTH * text.length);
  const weights = new Map<string, number>();
  const open: { anchor: string; from: number }[] = [];
  let bytes = 0;
  for (const event of events) {
    if (event.type === EVENT_ID.POP) {
      const { anchor, from } = open.pop() ?? { anchor: "", from: 0 };
      if (anchor) weights.set(anchor, bytes - from);
      continue;
    }
    const anchor =
      "anchorStart" in event && event.anchorStart >= 0 ? text.slice(event.anchorStart, event.anchorEnd) : "";
    if (event.type === EVENT_ID.ALIAS) {
      bytes += weights.get(anchor) ?? 0;
      if (bytes > limit) YAMLException.throwAt(text, event.anchorStart, "aliases make this file too large");
      continue;
    }
    // YAML reads the ! of `when: ! args.ok` as a tag and drops it, which would turn the condition around.
    if ("tagStart" in event && event.tagStart >= 0)
      YAMLException.throwAt(text, event.tagStart, "YAML reads ! as a tag");
    const weight = BYTES_PER_NODE + (event.type === EVENT_ID.SCALAR ? event.valueEnd - event.valueStart : 0);
    // An alias within its own anchor has no end.
    if (anchor) weights.set(anchor, event.type === EVENT_ID.SCALAR ? weight : Infinity);
    if (event.type !== EVENT_ID.SCALAR) open.push({ anchor, from: bytes });
    else if (getScalarValue(text, event) === "__proto__") {
      // zod drops this key, and a condition with it.
      YAMLException.throwAt(text, event.valueStart, "__proto__ cannot be a name");
    }
    bytes += weight;
  }
}

/** Throws `BadFiles`. JSON is read as the YAML that it is. */
export function parseYaml({ file, text }: Source): YamlFile {
  function located<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const { line = 0, position = 0 } = error.mark ?? {};
      throw new BadFiles([{ file, line: line + 1, ...adviceOnSyntax(error.reason, text, position) }]);
    }
  }
  const events = located(() => parseEvents(text, {}));
  located(() => screen(events, text));
  const construct = (schema: Schema) =>
    located(() => constructFromEvents(events, { source: text, schema, maxTotalMergeKeys: -1 }));
  const lineOf = locator(events, text);
  return {
    documents: construct(AS_TEXT),
    typed: () => construct(TYPED),
    place: (path) => ({ file, line: lineOf(path) }),
  };
}
