import { type Match, maybe, no, YES } from "../match.ts";
import {
  type Address,
  addressOf,
  isLoopback,
  matchRange,
  misspeltRange,
  parseRange,
  type Range,
} from "./address-range.ts";
import { type Advice, ConditionError } from "./condition-error.ts";
import type { TextTest } from "./where.ts";
import { spend, type WorkBudget } from "./work-budget.ts";

type Host = {
  /** With `wild`, it is the ending that a host must have. */
  readonly name: string;
  readonly wild: boolean;
  /** It takes the place of the name. */
  readonly range?: Range;
  /** Null is the scheme's own. */
  readonly port: number | "any" | null;
};

type Target = {
  readonly name: string;
  /** Another spelling that reaches the same machine. */
  readonly alias: string;
  /** The host and port as the URL has them. */
  readonly authority: string;
  readonly port?: number;
  /** Undefined unless the scheme is http(s). */
  readonly usualPort?: number;
  /** Read when the first range needs it. */
  address?: Address;
};

const USUAL_PORTS = new Map([
  ["http", 80],
  ["https", 443],
]);

/** DNS allows 253. Punycode takes quadratic time, so a far longer one is never parsed. */
const MAX_AUTHORITY_LENGTH = 1024;
const WORK_PER_URL = 1500;
const WORK_PER_HOST_CHARACTER = 20;
const WORK_PER_PATTERN = 20;
const WORK_PER_ADDRESS = 8000;
const WORK_PER_BLOCK = 60;
const MAX_PORT = 65_535;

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
  const [, block = "", port] = /^(.*\/\d+|\$private)(?::(\d+))?$/.exec(written) ?? [];
  const range = Number(port ?? 0) <= MAX_PORT && !(anyPort && port) ? parseRange(block) : undefined;
  if (range) return { name: block, wild: false, range, port: anyPort ? "any" : port ? Number(port) : null };
  const anyHost = /^\*(:|$)/.test(written);
  const wild = anyHost || written.startsWith("*.");
  // A stand-in label lets the URL parser read the rest.
  const authority = wild ? `x${written.slice(1)}` : written;
  const parsed = /[/\\@?#*,\s]|^\./.test(authority) ? undefined : parseAuthority(authority);
  if (parsed === undefined) {
    throw new ConditionError(
      `"${pattern}" is not a host`,
      'write a name or a range, with no scheme or path: api.example.com, "*.example.org", localhost:8080, "[::1]:*", 10.0.0.0/8 or $private',
    );
  }
  return { name: wild ? parsed.name.slice(1) : parsed.name, wild, port: anyPort ? "any" : (parsed.port ?? null) };
}

/** A URL parser takes more for a host than DNS does, and reads `192.168.1` as 192.168.0.1. */
function misspelt(pattern: string): Advice | undefined {
  const { name, range } = compile(pattern);
  if (range) return misspeltRange(name);
  if (!/^([\w.-]*|\[.*\])$/.test(name)) {
    return {
      cause: `"${pattern}" holds a character that no host has`,
      fix: 'write each name out, "*.example.org" or $private',
    };
  }
  if (!/^\d+(\.\d+){0,2}\.?(:|$)/.test(pattern)) return undefined;
  return {
    cause: `"${pattern}" is only part of an address`,
    fix: "write each address whole, such as 192.168.1.7, or a range, such as 192.168.1.0/24",
  };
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
  return { name: parsed.name, alias: aliasOf(parsed.name), authority, port: parsed.port ?? usualPort, usualPort };
}

const names = (host: Host, name: string): boolean => (host.wild ? name.endsWith(host.name) : name === host.name);

const USUAL_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** Whether the target is that host, whatever its port and scheme. */
function meets(host: Host, target: Target, workBudget: WorkBudget): Match["answer"] {
  if (host.range) {
    spend(workBudget, (target.address ? 0 : WORK_PER_ADDRESS) + host.range.blocks.length * WORK_PER_BLOCK);
    target.address ??= addressOf(target.name, target.alias, target.authority);
    return matchRange(host.range, target.address);
  }
  if (names(host, target.name)) return "yes";
  if (names(host, target.alias)) return "maybe";
  const otherPort = typeof host.port === "number" && host.port !== (target.port ?? host.port);
  return !otherPort && USUAL_LOOPBACK.includes(host.name) && isLoopback(target.alias) ? "maybe" : "no";
}

const ELSEWHERE = no("names none of its hosts");

function match(hosts: readonly Host[], target: Target | Match, workBudget: WorkBudget): Match {
  if ("answer" in target) return target;
  spend(workBudget, hosts.length * WORK_PER_PATTERN);
  const answers = hosts.map((host) => meets(host, target, workBudget));
  const same = hosts.filter((_, i) => answers[i] === "yes");
  if (same.length === 0) return answers.includes("maybe") ? maybe("spells its host in another way") : ELSEWHERE;
  if (target.usualPort === undefined) return maybe("names its host with a scheme other than http or https");
  const onPort = same.some(({ port }) => port === "any" || (port ?? target.usualPort) === target.port);
  return onPort ? YES : maybe("names its host with another port");
}

export const hostTest: TextTest<Target | Match, Host> = { kind: "host", compile, misspelt, read, match };
