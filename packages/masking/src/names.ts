/** The endings of names that hold a secret, as a regular expression's source. `max_tokens` is not one. */
export const SECRET_NAME = [
  "pass(?:word|wd|phrase|code)",
  "[_-](?:pass|pwd)",
  "secret",
  "token",
  "(?:api|access|secret|private|signing|encryption|account|subscription|auth|master|client)[_ -]?key",
  "secret_key_base",
  "authorization",
  "credentials?",
  "cookie",
].join("|");

const SECRET_FIELD = new RegExp(
  `(?:${SECRET_NAME}|passwords|secrets|cookies|api[_-]?keys|^pass|^pwd|^auth|^bearer|^jwt)(?:[_-]?(?:\\d|value|confirm(?:ation)?))?$`,
  "i",
);

const LONGEST_NAME = 128;

export const isSecretName = (name: string): boolean => name.length <= LONGEST_NAME && SECRET_FIELD.test(name);
