// Secrets in URLs and HTTP headers.
import { looksRandom } from "../values.ts";
import { reportValue, valueAfter } from "./read-value.ts";
import { anyOf, eachMatch, matchAt, type Rule } from "./rule.ts";

/** People leave a password's punctuation unescaped. An operator before a plain word starts a command instead. */
const USER_INFO =
  /:\/\/([^\s"'`/:?#\\]{0,128}):((?:[^\s"'`@;|<>:]|:(?!\/\/)|[;|<>](?![a-z/]{2,32}\b)){1,256}(?:@[^\s"'`@/?#;|<>&]{1,128}(?=@)){0,4})@|:\/\/([\w-]{20,256})@/g;
const AFTER_WEB_SCHEME = /(?<=https?|wss?|ftp)/iy;

const urlPasswords: Rule = {
  keywords: ["://"],
  find(text, found) {
    if (!text.includes("@")) return;
    eachMatch(USER_INFO, text, ({ 1: user = "", 2: password, 3: token, index }, end) => {
      const secret = password ?? token ?? "";
      // In `https://host:8443/a@b` these are a host, a port and a path.
      const isPort = /^\d*[/?#\\]/.test(secret) && (user.includes(".") || matchAt(AFTER_WEB_SCHEME, text, index));
      if (password === undefined ? !looksRandom(secret) : isPort || user.startsWith("[")) return;
      reportValue({ text: secret, start: end - 1 - secret.length }, found);
    });
  },
};

const COOKIE_HEADER =
  /(?:cookie\\?["']?(?:: ?|[ =]{1,3})|curl [^\n;|]{0,200}?(?<= )-b )\\?["']?((?:[\w.-]{1,64}=[^\s;"'`&|\\]*(?:; ?)?){1,128})/gi;
const COOKIE = /([\w.-]{1,64})=([^;]+)/g;
const COOKIE_ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite)$/i;

const cookies: Rule = {
  keywords: ["cookie", " -b "],
  find: (text, found) =>
    eachMatch(COOKIE_HEADER, text, ({ 1: pairs = "" }, headerEnd) =>
      eachMatch(COOKIE, pairs, ({ 1: name = "", 2: value = "" }, end) => {
        const start = headerEnd - pairs.length + end - value.length;
        if (!COOKIE_ATTRIBUTE.test(name)) reportValue({ text: value, start }, found);
      }),
    ),
};

const SIGNATURES = ["sig=", "signature=", "key="];
const SESSIONS = ["sid=", "session=", "sessionid=", "sessid="];

export const WEB_RULES: readonly Rule[] = [
  urlPasswords,
  cookies,
  valueAfter(
    ["authorization"],
    String.raw`authorization\\?["']?\]? ?(?:[:=]|=>|,) {0,4}\\?["']?[a-z-]{3,16} {1,4}(?=[\w+/=.-]{4})`,
    (value) => !/^[a-z]+$/.test(value) || looksRandom(value),
  ),
  valueAfter(["bearer"], String.raw`\bbearer(?: {1,4}|%20)(?=[\w.~+/=-]{12})`, looksRandom),
  valueAfter(SIGNATURES, `[?&](?:x-amz-|x-goog-)?${anyOf(SIGNATURES)}`, looksRandom),
  valueAfter(SESSIONS, `[;"'] ?(?:j|php|connect\\.)?${anyOf(SESSIONS)}`),
];
