import { type Extension, type Extensions, isWhole } from "./extension.ts";
import { extreme } from "./lists.ts";

const MAX_OPERANDS = 8;

const signature = (name: string, operands: number, result = "dyn"): string =>
  `mathNamespace.${name}(${Array(operands).fill("dyn").join(", ")}): ${result}`;

const ofNumber = (name: string, evaluate: (x: number) => number | undefined): Extensions => ({
  [`math.${name}`]: {
    signatures: [signature(name, 1)],
    evaluate: ([x]) => (typeof x === "number" ? evaluate(x) : undefined),
  },
});

const ofBits = (name: string, evaluate: (a: bigint, b: bigint) => bigint): Extensions => ({
  [`math.${name}`]: {
    signatures: [signature(name, 2)],
    evaluate([a, b]) {
      const result = isWhole(a) && isWhole(b) ? Number(evaluate(BigInt(a), BigInt(b))) : undefined;
      return isWhole(result) ? result : undefined;
    },
  },
});

/** It takes several numbers, or one list of them. */
const ofNumbers = (name: string, sign: 1 | -1): Extension => ({
  signatures: Array.from({ length: MAX_OPERANDS }, (_, i) => signature(name, i + 1)),
  evaluate(values) {
    const numbers = values.length === 1 && Array.isArray(values[0]) ? values[0] : values;
    return typeof numbers[0] === "number" ? extreme(numbers, sign) : undefined;
  },
});

export const MATH: Extensions = {
  "math.greatest": ofNumbers("greatest", 1),
  "math.least": ofNumbers("least", -1),
  ...ofNumber("abs", Math.abs),
  ...ofNumber("sign", Math.sign),
  ...ofNumber("ceil", Math.ceil),
  ...ofNumber("floor", Math.floor),
  ...ofNumber("trunc", Math.trunc),
  // CEL rounds a half away from zero, and JavaScript rounds it up.
  ...ofNumber("round", (x) => Math.sign(x) * Math.round(Math.abs(x))),
  ...ofNumber("sqrt", (x) => (x < 0 ? undefined : Math.sqrt(x))),
  ...ofBits("bitAnd", (a, b) => a & b),
  ...ofBits("bitOr", (a, b) => a | b),
  ...ofBits("bitXor", (a, b) => a ^ b),
};
