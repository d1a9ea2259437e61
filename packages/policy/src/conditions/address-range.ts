// Ranges of IP addresses in a `host` test. The gate looks up no name, so a range holds only what a URL itself shows.
import ipaddr from "ipaddr.js";
import type { Match } from "../match.ts";
import type { Advice } from "./condition-error.ts";

type Ip = ipaddr.IPv4 | ipaddr.IPv6;
type Block = readonly [Ip, number];

export type Range = { readonly blocks: readonly Block[]; readonly isPrivate: boolean; readonly hasLoopback: boolean };

export type Address = {
  readonly name: string;
  /** Undefined if the host is a name, or is not surely this address. */
  readonly ip: Ip | undefined;
  /** The addresses that the host could also stand for. */
  readonly others: readonly Ip[];
};

/** What the public internet does not route. Written out, so that no upgrade of a library can change a verdict. */
const PRIVATE_BLOCKS = [
  ...["0.0.0.0/8", "127.0.0.0/8", "::/128", "::1/128"], // this machine
  ...["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7", "fec0::/10", "64:ff9b:1::/48"],
  ...["169.254.0.0/16", "fe80::/10"], // link-local, where clouds serve their metadata
  ...["192.0.0.0/24", "198.18.0.0/15", "224.0.0.0/3", "ff00::/8"], // protocols, benchmarks, multicast, reserved
].map((block) => ipaddr.parseCIDR(block));

const LOOPBACK = ["127.0.0.1", "::1"].map((text) => ipaddr.parse(text));

/** IPv6 blocks that carry an IPv4 address, with the byte at which it starts: mapped, compatible, NAT64 and 6to4. */
const CARRIERS = Object.entries({
  "::ffff:0:0/96": 12,
  "::ffff:0:0:0/96": 12,
  "::/96": 12,
  "64:ff9b::/96": 12,
  "2002::/16": 2,
}).map(([block, start]) => ({ block: ipaddr.parseCIDR(block), start }));

const LOCALHOST = /(^|\.)localhost$/;
/** A name with no dot, or under a domain that is kept for local networks. */
const LOCAL_NAME = /^[^.[]*$|\.(internal|local|localdomain|home\.arpa)$/;

const holds = (blocks: readonly Block[], ip: Ip): boolean =>
  blocks.some(([first, bits]) => first.kind() === ip.kind() && ip.match(first, bits));

/** For a host as a URL parser spells it. A connection to the unspecified address also reaches this machine. */
export const isLoopback = (name: string): boolean =>
  LOCALHOST.test(name) || /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(name);

function parseBlock(text: string): Block | undefined {
  const [, ip = "", bits] = /^\[?([\da-f:.]+)\]?\/(\d{1,3})$/i.exec(text) ?? [];
  const whole = ipaddr.IPv4.isValidFourPartDecimal(ip) || ipaddr.IPv6.isValid(ip);
  return whole && ipaddr.isValidCIDR(`${ip}/${bits}`) ? ipaddr.parseCIDR(`${ip}/${bits}`) : undefined;
}

export function parseRange(text: string): Range | undefined {
  if (text === "$private") return { blocks: PRIVATE_BLOCKS, isPrivate: true, hasLoopback: true };
  const block = parseBlock(text);
  return block && { blocks: [block], isPrivate: false, hasLoopback: LOOPBACK.some((ip) => holds([block], ip)) };
}

export function misspeltRange(text: string): Advice | undefined {
  const [ip, bits] = parseBlock(text) ?? [];
  if (ip === undefined) return undefined;
  const first = (ip.kind() === "ipv4" ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(`${ip}/${bits}`);
  if (`${first}` === `${ip}`) return undefined;
  return { cause: `"${text}" does not start at the first address of its range`, fix: `write ${first}/${bits}` };
}

function ipOf(name: string): Ip | undefined {
  if (name.startsWith("[")) return ipaddr.IPv6.parse(name.slice(1, -1));
  return /^[\d.]+$/.test(name) && ipaddr.IPv4.isValidFourPartDecimal(name) ? ipaddr.IPv4.parse(name) : undefined;
}

/** `name` and `alias` are from the URL parser, and `authority` is what it was given. */
export function addressOf(name: string, alias: string, authority: string): Address {
  const ip = ipOf(name);
  // A URL parser reads 010.0.0.1 in octal, as 8.0.0.1, and some clients read it as 10.0.0.1.
  const decimal = ipOf(authority.replace(/\.?(:\d*)?$/, "").replace(/\b0+(?=\d)/g, ""));
  const carried = CARRIERS.filter(({ block }) => ip && holds([block], ip)).map(({ start }) =>
    ipaddr.fromByteArray((ip as Ip).toByteArray().slice(start, start + 4)),
  );
  const others = [ipOf(alias), decimal, ...carried].filter((other) => other !== undefined);
  return { name: alias, ip: decimal && `${decimal}` !== `${ip}` ? undefined : ip, others };
}

export function matchRange({ blocks, isPrivate, hasLoopback }: Range, { name, ip, others }: Address): Match["answer"] {
  if ((ip && holds(blocks, ip)) || (isPrivate && name === "localhost")) return "yes";
  const could = others.some((other) => holds(blocks, other)) || (hasLoopback && isLoopback(name));
  return could || (isPrivate && LOCAL_NAME.test(name)) ? "maybe" : "no";
}
