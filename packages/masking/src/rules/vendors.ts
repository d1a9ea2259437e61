// Tokens that are known by their shape. `gitleaks.json` is made from the rules of gitleaks: see gitleaks.test.ts.
import { isHashOrUuid } from "../values.ts";
import gitleaks from "./gitleaks.json" with { type: "json" };
import { anyOf, eachMatch, matchAt, type Rule } from "./rule.ts";

/** `entropy` is the least that a secret has, in bits a character. A pattern's first group, if it has one, is the secret. */
type Shape = { keywords: string[]; pattern: string; flags: string; entropy: number };

const prefixed = (keywords: string[], rest: string): Shape => ({
  keywords,
  pattern: `\\b${anyOf(keywords)}${rest}`,
  flags: "",
  entropy: 0,
});

/** Gatehouse's own tokens, those that gitleaks lacks, and those that it knows at only one length. */
const MORE_SHAPES: Shape[] = [
  prefixed(["gatehouse_agent_", "gatehouse_person_", "gatehouse_task_", "whsec_"], String.raw`[\w+/-]{20,}`),
  prefixed(["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "npm_", "hf_", "gsk_"], "[A-Za-z\\d]{20}"),
  prefixed(["sk-", "GOCSPX-", "ya29.", "hvs.", "hvb.", "xai-", "dckr_pat_", "tskey-", "ATATT3"], "[\\w-]{20,}"),
  prefixed(["xoxa-", "xoxb-", "xoxe-", "xoxp-", "xoxr-", "xoxs-", "xapp-"], "[\\w-]{10,}"),
  prefixed(["AKIA", "ASIA"], "[A-Z\\d]{16}\\b"),
  prefixed(["AIza"], "[\\w-]{35}"),
  prefixed(["SUA", "SAA", "SOA"], "[A-Z2-7]{55}\\b"),
  prefixed(["eyJ"], String.raw`(?<!-eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*`),
  prefixed(["hooks.slack.com/", "discord.com/api/webhooks/", "discordapp.com/api/webhooks/"], "[\\w/-]{24,}"),
];

const REST_OF_TOKEN = /[\w-]*/y;
/** A webhook's URL is a secret, and its host says where a call goes. */
const ORIGIN = /^(?:https?:\/\/)?(?:[a-z\d-]{1,63}\.){1,4}com\/(?:services\/|api\/webhooks\/)?/;

function entropyOf(text: string): number {
  const counts = new Map<string, number>();
  for (const character of text) counts.set(character, (counts.get(character) ?? 0) + 1);
  return [...counts.values()].reduce((sum, count) => sum - (count / text.length) * Math.log2(count / text.length), 0);
}

function shapeRule({ keywords, pattern, flags, entropy }: Shape): Rule {
  const shape = new RegExp(pattern, `g${flags}`);
  return {
    keywords,
    ignoresEscapes: true,
    find: (text, found) =>
      eachMatch(shape, text, ({ 0: whole, 1: secret = whole, index }) => {
        if (isHashOrUuid(secret) || (entropy > 0 && entropyOf(secret) < entropy)) return;
        const start = index + whole.lastIndexOf(secret);
        const end = start + secret.length + (matchAt(REST_OF_TOKEN, text, start + secret.length)?.[0].length ?? 0);
        found(start + (ORIGIN.exec(secret)?.[0].length ?? 0), end);
        shape.lastIndex = Math.max(shape.lastIndex, end);
      }),
  };
}

export const VENDOR_RULES: readonly Rule[] = [...gitleaks.rules, ...MORE_SHAPES].map(shapeRule);
