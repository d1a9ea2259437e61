// What a field's name, and the fields beside it, say about its value.
import type { JsonObject } from "@gatehouse/protocol/wire";
import { indexByKeyword } from "./keyword-index.ts";
import { NAME_KEYWORDS, type Suspicion, suspicionOf } from "./names.ts";

const hasKeyword = indexByKeyword([{ keywords: NAME_KEYWORDS }]);

export const suspicionOfName = (name: string): Suspicion | undefined => hasKeyword(name) && suspicionOf(name);

/** Fields whose meaning another field gives: `{ name, value }`, `{ selector, text }`, `{ path, content }`. */
const CARRIER =
  /^(?:(?:parameter)?value|val|text|input|keys|contents?|data|body|edits|file_?text|(?:new|old)_?(?:str|string|text))$/i;
const LABEL = /^(?:name|key|parameterkey|header|variable|secret_?name)$/i;
const FORM_FIELD = /^(?:selector|element|locator|label|field|placeholder|type|target|id|xpath|name)$/i;
const PASSWORD_BOX = /pass(?:word|wd|phrase|code)|\bpwd\b/i;
const PATH = /^(?:(?:file_?|target_?)?(?:path|name|file)|dest(?:ination)?)$/i;
const SECRET_FILE =
  /(?:^|[/\\])(?:[._]netrc|\.?pgpass(?:\.conf)?|\.git-credentials|\.htpasswd|\.vault-token|id_(?:rsa|dsa|ecdsa|ed25519)|\.kube[/\\]config[\w.-]{0,32}|\.aws[/\\]credentials)$|kubeconfig(?:[.-][\w.-]{1,32})?$/i;
const FILE_NAME = /\.\w{1,4}$/;
const LONGEST_LABEL = 4096;

export const isCarrier = (name: string): boolean => CARRIER.test(name);

/** What the other fields of an object say about its carriers. The order of the fields makes no difference. */
export function suspicionOfCarriers(object: JsonObject): Suspicion | undefined {
  const found = Object.keys(object).map((name): Suspicion | undefined => {
    const label = name === "locator" ? JSON.stringify(object[name]) : object[name];
    if (typeof label !== "string" || label.length > LONGEST_LABEL) return undefined;
    if (PATH.test(name) && SECRET_FILE.test(label)) return "sure";
    if (name === "description" && /password (?:box|field|input|textbox)/i.test(label)) return "sure";
    const named = LABEL.test(name) ? suspicionOfName(label) : undefined;
    return named ?? (FORM_FIELD.test(name) && PASSWORD_BOX.test(label) && !FILE_NAME.test(label) ? "sure" : undefined);
  });
  return (["sure", "likely", "possible", "remote"] as const).find((suspicion) => found.includes(suspicion));
}
