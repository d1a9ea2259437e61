import { InvalidArgumentError } from "@commander-js/extra-typings";
import type { ArgumentTest } from "@gatehouse/protocol/policy";
import ms, { type StringValue } from "ms";

export function duration(text: string): number {
  const durationMs = /^\d.{0,30}[a-z]$/i.test(text) ? Math.round(ms(text as StringValue)) : Number.NaN;
  if (!(durationMs > 0)) throw new InvalidArgumentError("Give a duration, such as 30m, 8h or 7d.");
  return durationMs;
}

type Where = Record<string, ArgumentTest>;

/** Adds `ARGUMENT:TEST=PATTERN` to the earlier ones. Patterns for one argument are alternatives, as in a file's list. */
export function where(text: string, earlier: Where = {}): Where {
  const [, name, kind, pattern] = /^([^=]+):(glob|host|email|shell)=(.+)$/s.exec(text) ?? [];
  if (name === undefined || kind === undefined) {
    throw new InvalidArgumentError(
      "Write ARGUMENT:TEST=PATTERN, such as 'path:glob=/srv/out/**', url:host=api.example.com or 'command:shell=git push *'.",
    );
  }
  const [known = kind, patterns = []] =
    Object.entries(Object.hasOwn(earlier, name) ? (earlier[name] ?? {}) : {})[0] ?? [];
  if (known !== kind) throw new InvalidArgumentError(`${name} already has a ${known} test, and takes only one kind.`);
  return { ...earlier, [name]: { [kind]: [...patterns, pattern] } as ArgumentTest };
}
