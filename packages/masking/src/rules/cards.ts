import passesLuhn from "fast-luhn";
import { eachMatch, type Rule } from "./rule.ts";

/** The first digits of Visa, Mastercard, American Express, Diners, JCB, Discover and UnionPay cards. */
const ISSUER = /^(?:4|5[1-5]|2[2-7]|3[04-8]|6[0245])/;
const NUMBER = /(?<![\w./-])(?:\d{4}([ -]?)\d{4}\1\d{4}\1\d{4}|3\d{3}([ -]?)\d{6}\2\d{4,5})(?![\w/-]|\.\d)/g;

export const cardNumbers: Rule = {
  keywords: ["00000000000000", " 0000 0", "-0000-0", " 000000 0", "-000000-0"],
  find: (text, found) =>
    eachMatch(NUMBER, text, ({ 0: number, index }, end) => {
      if (ISSUER.test(number) && passesLuhn(number.replace(/\D/g, ""))) found(index, end);
    }),
};
