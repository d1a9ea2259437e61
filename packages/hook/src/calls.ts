// The actions that every coding agent's tools are mapped onto.
import type { Args } from "@gatehouse/client";
import { mcpAction } from "@gatehouse/protocol/vocabulary";
import { type HookEvent, textOf } from "./event.ts";
import { MAX_PATH_LENGTH, placesOf } from "./paths.ts";
import type { Search } from "./search/search.ts";

export type Call = {
  readonly action: string;
  readonly args: Args;
  /** The model's own wording. It changes from try to try, so it must not be part of what is approved. */
  readonly purpose?: unknown;
  /** What a search tool reads below its `path`. */
  readonly searches?: readonly Search[];
};

/** A retry with another timeout or description is the same call, so an approval holds for it. */
export function shellCall({ input }: HookEvent, cwd: string): Call {
  const { description, timeout: _timeout, timeout_ms: _timeoutMs, ...args } = input;
  return { action: "exec:shell", args: { ...args, cwd }, purpose: description };
}

/** `key` is the tool's own name for the path, which the argument `path` replaces. */
export function fileCall(action: string, { tool, input, cwd }: HookEvent, key: string, paths = [input[key]]): Call {
  const isPath = (path: unknown): path is string => typeof path === "string" && path.length <= MAX_PATH_LENGTH;
  if (paths.length === 0 || !paths.every(isPath)) throw new Error(`${key} of ${tool} is no path`);
  const places = [...new Set(paths.flatMap((path) => placesOf(path, cwd)))];
  const { [key]: _replaced, ...rest } = input;
  // A grant must cover every item of a list and a ban takes any, so one verdict holds for a link and its target.
  return { action, args: { ...rest, path: places.length === 1 ? places[0] : places } };
}

export function searchCall(event: HookEvent, key: string, how: Omit<Search, "root">, folder = event.input[key]): Call {
  const call = fileCall("fs:read", event, key, [folder || event.cwd]);
  return { ...call, searches: pathsOf(call).map((root) => ({ ...how, root })) };
}

/** A tool that lists the files whose names fit `pattern`. */
export function globCall(event: HookEvent, key: string): Call {
  const { root, rest } = splitGlob(String(event.input.pattern), textOf(event.input[key]) ?? event.cwd);
  return searchCall(event, key, { namesOnly: true, filters: [rest] }, root);
}

/** The folder that holds all that a pattern can match, and the pattern below it. It may leave the folder that it is given. */
export function splitGlob(pattern: string, folder: string): { root: string; rest: string } {
  const wildcard = pattern.search(/[*?[{(]|$/);
  const fixed = pattern.slice(0, pattern.lastIndexOf("/", wildcard) + 1);
  const rest = pattern.slice(fixed.length);
  if (/(^|[/{,(|])\.\.($|[/},)|])|[{,(|][/~]/.test(rest)) return { root: "/", rest: "**" };
  return { root: /^[/~]/.test(fixed) ? fixed : `${folder}/${fixed}`, rest };
}

export const pathsOf = ({ args }: Call): string[] => [args.path as string | string[]].flat();

/** How coding agents spell a server inside a tool's name. */
export const serverLabel = (name: string): string => name.replace(/[^\w-]/g, "_");

/** A tool with no action of its own: `mcp__<server>__<tool>`, or one that is known only by its name. */
export function otherCall({ tool, input }: HookEvent, serverName?: string): Call {
  // Both names may hold `__`, so the server's own name tells best where the tool's begins.
  const named = serverName && serverLabel(serverName);
  const server = named && tool.startsWith(`mcp__${named}__`) ? named : /^mcp__(.+?)__./.exec(tool)?.[1];
  return { action: server ? mcpAction(server, tool.slice(`mcp__${server}__`.length)) : `tool:${tool}`, args: input };
}
