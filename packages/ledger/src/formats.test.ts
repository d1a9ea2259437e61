import { ENTRY_FORMAT } from "@gatehouse/protocol/entries";
import { expect, it } from "vitest";
import { entryOf, UPCASTERS } from "./formats.ts";

it("has an upcaster from every earlier format", () => {
  expect(UPCASTERS).toHaveLength(ENTRY_FORMAT - 1);
});

it("takes an entry through the upcasters from its own format on, and leaves a later one as it is", () => {
  const upcasters = [({ who, ...rest }) => ({ ...rest, by: who }), ({ by, ...rest }) => ({ ...rest, agent: by })];
  const read = (fields) => entryOf({ kind: "report", at: "t", about: "r", ...fields }, upcasters);
  const current = { v: 3, kind: "report", at: "t", about: "r", agent: "a" };
  expect([read({ v: 1, who: "a" }), read({ v: 2, by: "a" }), read(current)]).toEqual([current, current, current]);
  expect(read({ v: 4, agent: "a" })).toMatchObject({ kind: "unknown", original: { v: 4, kind: "report" } });
});
