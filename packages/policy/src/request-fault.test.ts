import { MALFORMED, withExactIntegers } from "@gatehouse/protocol/json-text";
import fc from "fast-check";
import { expect, it } from "vitest";
import { faultOfRequest } from "./request-fault.ts";

const faultOf = (text) => faultOfRequest(JSON.parse(text), text);

it.each([
  ['{"path":"/etc/shadow","path":"/srv/ok/a"}', "repeated_key"],
  ['{"a":[{"b":{"c":1,"d":{"c":1},"c" \n:1}}]}', "repeated_key"],
  [String.raw`{"a/":1,"\u0061\/":2}`, "repeated_key"],
  [String.raw`{"\\":"\\","\\":"\":"}`, "repeated_key"],
  ['{"__proto__":1,"__proto__":2}', "repeated_key"],
  ['{"a":":","a":1}', "repeated_key"],
  ['{"n":9007199254740993}', "rounded_integer"],
  ['{"n":[-1234567890123456789]}', "rounded_integer"],
  ['{"n":1e309}', "infinite_number"],
  [`{"n":${"9".repeat(400)}}`, "infinite_number"],
])("refuses %s", (text, malformation) => {
  expect(faultOf(text)).toBe(MALFORMED[malformation]);
});

it.each([
  '{"n":[6.022e23,9007199254740992,-9007199254740994,100000000000000000000,1152921504606846976]}',
  '{"n":[0.12345678901234567890123,9007199254740993.5,1e308,"9007199254740993"]}',
  '{"a":{"a":{"b":1},"b":":"},"b":[{"a":1},{"a":"a"}],"A":"}"}',
  String.raw`{"json":"{\"a\":1,\"a\":9007199254740993}","n":1e20}`,
])("takes %s", (text) => {
  expect(faultOf(text)).toBeUndefined();
});

const awkward = fc.string({ unit: fc.constantFrom(...'a:"\\{} 1'), maxLength: 3 });

it("finds a repeated key exactly when there is one", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      awkward.map((text) => ({ text: JSON.stringify(text), repeats: false })),
      fc.array(fc.tuple(awkward, fc.constantFrom(":", " :\n"), tie("value")), { maxLength: 4 }).map((entries) => ({
        text: `{${entries.map(([key, colon, { text }]) => JSON.stringify(key) + colon + text)}}`,
        repeats:
          new Set(entries.map(([key]) => key)).size < entries.length || entries.some((entry) => entry[2].repeats),
      })),
    ),
  }));
  fc.assert(
    fc.property(value, ({ text, repeats }) => faultOf(text) === (repeats ? MALFORMED.repeated_key : undefined)),
    { numRuns: 2000 },
  );
});

it("takes every number that JavaScript holds, once its integers are written exactly", () => {
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.bigInt(-(10n ** 22n), 10n ** 22n).map(Number),
  );
  fc.assert(
    fc.property(number, awkward, (n, text) => {
      const value = { [text]: [n + 0, `:${n}`] };
      const json = withExactIntegers(JSON.stringify(value));
      expect([faultOf(json), JSON.parse(json)]).toEqual([undefined, value]);
    }),
  );
});
