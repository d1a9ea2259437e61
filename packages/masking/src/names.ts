// What the name of a field, a variable or an option says about its value.

/**
 * `sure`: any value is a secret (`password`). `likely`: it is one unless it names something (`secret: "prod/db"`).
 * `possible`: it is one if it looks random (`OPENAI_KEY`). `remote`: as `possible`, but not a hash or a UUID (`key`).
 */
export type Suspicion = "sure" | "likely" | "possible" | "remote";

/** Every suspect name holds one of these. */
export const NAME_KEYWORDS = [
  ...["pass", "pwd", "_pw", "secret", "token", "key", "auth", "credential", "cookie", "bearer", "jwt"],
  ...["mnemonic", "phrase", "cvv", "cvc", "otp", "card_n", "cardn"],
];

const LONGEST_NAME = 128;

// These read a name in snake case.
const KEY_KINDS = "api|access|secret|private|signing|encryption|account|subscription|auth|master|client|license";
const SECRET_WORDS = `pass_?(?:word|wd|phrase|code)s?|(?:${KEY_KINDS})_?keys?|client_?secret`;
const SURE = new RegExp(
  `(?:${SECRET_WORDS}|authorization|credentials?|cookies?|secret_key_base|(?:seed|recovery)_phrase|mnemonic|(?:^|_)(?:cv[vc]|otp|totp|card_number))$`,
);
const LIKELY = new RegExp(
  `(?:secrets?|token|(?:^|_)(?:(?:db|store|key|admin|user|root|smtp)?pass|pwd?|auth|bearer|jwt))$|${SECRET_WORDS}`,
);
const POSSIBLE = /_key$|(?:^|_)(?:secret|token|key|pass|pwd|credentials?)_|_tokens$/;

/** An ending that leaves the name's meaning as it is: `DB_PASSWORD_2`, `SecretString`. */
const NEUTRAL_ENDING =
  /(?:_?\d{1,4}|_(?:value|string|text|data|binary|b64|base64|hex|confirm|confirmation|old|new|prod|production|staging|dev|test|live)){1,4}$/;
/** An ending that makes it a fact about a secret: `PASSWORD_FILE`, `token_count`. */
const DESCRIBING_ENDING =
  /_(?:files?|path|dir|names?|ids?|ref|arn|ur[il]|endpoint|type|kind|count|length|size|limit|ttl|at|in|expiry|policy|field|label|header|prompt|stdin|env|var|required|enabled|method|mode|address|symbol|version|authentication|error|input|selector)$/;
/** Names that end like a secret's and stand for something else. */
const LOOK_ALIKE =
  /(?:^|_)(?:no_[a-z_]+|(?:from|to|sell|buy|base|quote|page|next|continuation|sync|stop)_token|(?:idempotency|cache|partition|sort|primary|foreign|public|object|s3|issue|project|row|dedup|routing)_key)$/;

export function suspicionOf(name: string): Suspicion | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const snake = name
    .replace(/(?<=[a-z\d])(?=[A-Z])|[^A-Za-z\d]+/g, "_")
    .toLowerCase()
    .replace(NEUTRAL_ENDING, "");
  if (snake === "key" || snake === "_key") return "remote";
  if (DESCRIBING_ENDING.test(snake) || LOOK_ALIKE.test(snake)) return undefined;
  if (SURE.test(snake)) return "sure";
  if (LIKELY.test(snake)) return "likely";
  return POSSIBLE.test(snake) ? "possible" : undefined;
}
