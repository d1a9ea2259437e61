import { expect, it } from "vitest";
import { deriveSealingKey, seal, unseal } from "./seal.ts";

it("opens sealed arguments only whole, with their key and for their gate and call", () => {
  const [key, gate, text] = [deriveSealingKey("one"), { id: "HG-1", call: "c" }, '{"password":"é😀"}'];
  const { sealed } = seal(key, gate, text);
  expect(unseal(deriveSealingKey("one"), gate, sealed)).toBe(text);
  expect(seal(key, gate, text).sealed).not.toBe(sealed);
  expect([
    unseal(deriveSealingKey("two"), gate, sealed),
    unseal(key, { ...gate, id: "HG-2" }, sealed),
    unseal(key, { ...gate, call: "d" }, sealed),
    unseal(key, gate, sealed.slice(0, -4)),
    unseal(key, gate, ""),
  ]).toEqual(Array(5).fill(undefined));
});
