// The last resort, for the many programs and formats that no other rule knows.
import { isHashOrUuid, looksRandom } from "../values.ts";
import { anyOf, eachMatch, type Rule } from "./rule.ts";

const CUES = ["passw", "secret", "login", "credential", "securestring", "auth="];
/** A cue and what follows it, up to the end of the command. */
const AFTER_CUE = new RegExp(`${anyOf(CUES)}[^;|&]{0,160}[\\w+/=-]{0,512}`, "gi");
/** A word by itself, unless it is given as an id, a name or a user. */
const WORD = /(?<=[\s"'=])(?<!(?:id|name|user|-u)["']?[:= ]{1,3}["']?)[\w+][\w+/-]{11,}={0,2}(?=$|[\s"',)])/gi;

/** Paths, branches and migrations hold digits too, but have no capitals among them. */
const isToken = (word: string): boolean =>
  (/[a-z].*[A-Z]|[A-Z].*[a-z]/.test(word.slice(0, 64)) || /^[a-z\d]{16,}$/.test(word)) &&
  looksRandom(word) &&
  !isHashOrUuid(word);

/** A word that looks random, soon after one that speaks of secrets. */
export const nearbyTokens: Rule = {
  keywords: CUES,
  find: (text, found) =>
    eachMatch(AFTER_CUE, text, ({ 0: passage, index: start }) =>
      eachMatch(WORD, passage, ({ 0: word, index }, end) => {
        if (isToken(word)) found(start + index, start + end);
      }),
    ),
};
