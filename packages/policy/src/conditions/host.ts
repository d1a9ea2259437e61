import { type Match, maybe, no, YES } from "../match.ts";
import { type Advice, ConditionError } from "./condition-error.ts";
import type { TextTest } from "./where.ts";
import { spend, type WorkBudget } from "./work-budget.ts";

/** With `wild`, `name` is the ending that a host must have. A null port is the scheme's own. */
type Host = { readonly name: string; readonly wild: boolean; readonly port: number | "any" | null };

/** `alias` is another spelling that reaches the same machine. `usualPort` is undefined unless the scheme is http(s). */
type Target = { readonly name: string; readonly alias: string; readonly port?: number; readonly usualPort?: number };

const USUAL_PORTS = new Map([
  ["http", 80],
  ["https", 443],
]);

/** DNS allows 253. Punycode takes quadratic time, so a far longer one is never parsed. */
const MAX_AUTHORITY_LENGTH = 1024;
const WORK_PER_URL = 1500;
const WORK_PER_HOST_CHARACTER = 20;
const WORK_PER_PATTERN = 20;

/** Lower case, punycode and the usual form of an IP address, as an HTTP client would have it. */
function parseAuthority(authority: string): { name: string; port?: number } | undefined {
  try {
    const name = new URL(`http://${authority}`).hostname.replace(/\.$/, "");
    const port = /:(\d+)$/.exec(authority)?.[1];
    return port === undefined ? { name } : { name, port: Number(port) };
  } catch {
    return undefined;
  }
}

function compile(pattern: string): Host {
  const anyPort = pattern.endsWith(":*");
  const written = anyPort ? pattern.slice(0, -2) : pattern;
  const anyHost = /^\*(:|$)/.test(written);
  const wild = anyHost || written.startsWith("*.");
  // A stand-in label lets the URL parser read the rest.
  const authority = wild ? `x${written.slice(1)}` : written;
  const parsed = /[/\\@?#*,\s]|^\./.test(authority) ? undefined : parseAuthority(authority);
  if (parsed === undefined) {
    throw new ConditionError(
      `"${pattern}" is not a host`,
      'write a name, with no scheme or path: api.example.com, "*.example.org", localhost:8080 or "[::1]:*"',
    );
  }
  return { name: wild ? parsed.name.slice(1) : parsed.name, wild, port: anyPort ? "any" : (parsed.port ?? null) };
}

/** A URL parser takes more for a host than DNS does, and reads `192.168.1` as 192.168.0.1. */
function misspelt(pattern: string): Advice | undefined {
  if (!/^([\w.-]*|\[.*\])$/.test(compile(pattern).name)) {
    return { cause: `"${pattern}" holds a character that no host has`, fix: 'write each name out, or "*.example.org"' };
  }
  if (!/^\d+(\.\d+){0,2}\.?(:|$)/.test(pattern)) return undefined;
  return { cause: `"${pattern}" is only part of an address`, fix: "write each address whole, such as 192.168.1.7" };
}

function aliasOf(name: string): string {
  const [, high, low] = /^\[::ffff:(\w+):(\w+)\]$/.exec(name) ?? [];
  if (high === undefined || low === undefined) return name.replace(/(?<!\.)\.+$/, "");
  return new URL(`http://0x${high}${low.padStart(4, "0")}`).hostname;
}

const UNPARSED = maybe("is not a URL with a host");

function read(text: string, workBudget: WorkBudget): Target | Match {
  spend(workBudget, WORK_PER_URL + 5 * text.length);
  if (text.includes("\\")) return maybe("has a backslash, on which URL parsers disagree");
  const [, scheme, authority] = /^([a-z][a-z\d+.-]*):\/\/([^/?#]+)/i.exec(text) ?? [];
  if (scheme === undefined || authority === undefined || authority.length > MAX_AUTHORITY_LENGTH) return UNPARSED;
  if (authority.includes("@")) return maybe("has user info, on which URL parsers disagree");
  if (/[\0- ]/.test(authority)) return maybe("has white space in its host, on which URL parsers disagree");
  const international = /[^\0-\x7f]|%|xn--/i.test(authority);
  spend(workBudget, authority.length * WORK_PER_HOST_CHARACTER * (international ? 20 + authority.length : 1));
  const parsed = parseAuthority(authority);
  if (parsed === undefined) return UNPARSED;
  const usualPort = USUAL_PORTS.get(scheme.toLowerCase());
  return { name: parsed.name, alias: aliasOf(parsed.name), port: parsed.port ?? usualPort, usualPort };
}

const names = (host: Host, name: string): boolean => (host.wild ? name.endsWith(host.name) : name === host.name);

const ELSEWHERE = no("names none of its hosts");

function match(hosts: readonly Host[], target: Target | Match, workBudget: WorkBudget): Match {
  if ("answer" in target) return target;
  spend(workBudget, hosts.length * WORK_PER_PATTERN);
  const same = hosts.filter((host) => names(host, target.name));
  if (same.length === 0) {
    return hosts.some((host) => names(host, target.alias)) ? maybe("spells its host in another way") : ELSEWHERE;
  }
  if (target.usualPort === undefined) return maybe("names its host with a scheme other than http or https");
  const onPort = same.some(({ port }) => port === "any" || (port ?? target.usualPort) === target.port);
  return onPort ? YES : maybe("names its host with another port");
}

export const hostTest: TextTest<Target | Match, Host> = { kind: "host", compile, misspelt, read, match };
