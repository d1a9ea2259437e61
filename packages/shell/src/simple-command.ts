// One simple command as it is written: its assignments, its words and its redirects.
import type { Assignment, Command, CommandArgument, Redirection } from "unbash";
import { expand, lookInside } from "./expand.ts";
import { openCommand } from "./line.ts";
import { AMBIGUOUS_REDIRECT, EXPANSION, hasAmbiguousRedirect } from "./parse.ts";
import { useFile } from "./paths.ts";
import { run } from "./run.ts";
import { always, join, type Outcome } from "./scope.ts";
import { doubt, isLiteral, type Place, type Site, siteAt } from "./site.ts";
import { loseTrack, setVariable } from "./variables.ts";
import { known, unknown, type Word } from "./words.ts";

export function redirect(site: Site, node: Redirection): void {
  if (node.descriptor?.type === "FileDescriptorVariable") loseTrack(site, "sets a variable by a redirect");
  const isInput = node.operator.startsWith("<");
  if (isInput) {
    const isOwn = isLiteral(site) || node.descriptor === undefined;
    site.input = isOwn && node.type === "HereDoc" && node.delimiter?.quoted ? { text: node.body.text } : {};
  }
  if (node.type !== "Redirect" || node.target === undefined || isLiteral(site)) {
    lookInside(node, site);
    return;
  }
  for (const target of expand(node.target, site)) {
    if (node.operator.endsWith("&") && !target.open && /^(\d+-?|-)$/.test(target.value)) continue;
    if (/^\/dev\/(tcp|udp)\//.test(target.value)) site.command.urls.push(undefined);
    if (isInput) useFile(site, "read", target);
    if (!isInput || node.operator === "<>") useFile(site, "write", target);
  }
}

function assignedValue(site: Site, node: Assignment): Word {
  if (node.value.type === "Word" && node.index === undefined && !isLiteral(site)) {
    const [value = known("")] = expand(node.value, site, true);
    return node.append ? unknown() : value;
  }
  lookInside(node, site);
  loseTrack(site, "sets an array");
  return unknown();
}

/** The parser gives the operands of `export` and its like as assignments. */
function expandArgument(site: Site, node: CommandArgument): Word[] {
  if (node.type === "Word" || isLiteral(site)) return expand(node, site);
  const { value, open } = assignedValue(site, node);
  const prefix = `${node.name}=`;
  return [{ value: prefix + value, open: open && { kind: "expansion", prefix, suffix: "", several: false } }];
}

/** Any other redirect could change what a command prints. */
const hidesErrors = (node: Redirection): boolean =>
  node.type === "Redirect" &&
  node.descriptor?.type === "FileDescriptor" &&
  node.descriptor.value === 2 &&
  node.target?.value === "/dev/null";

export function readSimpleCommand(node: Command, place: Place): Outcome {
  const site = siteAt(place, openCommand(place.inner));
  const { line } = place.reader;
  const words = (node.name ? [node.name, ...node.args] : []).flatMap((word) => expandArgument(site, word));
  const assignments = node.prefix.filter((each) => each.type === "Assignment");
  // With no command, the redirects see the new values. With one, the values are that command's alone.
  if (words.length === 0) for (const each of assignments) setVariable(site, each.name, assignedValue(site, each));
  for (const each of node.redirects) redirect(site, each);
  if (words.length === 0 && node.redirects.length > 0 && assignments.length > 0)
    loseTrack(site, "both sets and redirects");
  if (words.length > 0) for (const each of assignments) assignedValue(site, each);
  if (hasAmbiguousRedirect(node)) doubt(site, AMBIGUOUS_REDIRECT);
  if (!site.inner && words.some((word) => word.open?.kind === "expansion")) line.flaw ??= EXPANSION;
  if (words.length === 0) {
    line.commands.push(site.command);
    return always(site.scope);
  }
  // Only a here-document of the command itself counts where nothing is followed.
  if (isLiteral(site) && site.input === place.input) site.input = undefined;
  const exported = assignments.map(({ name }) => name);
  const outcome = run(site, words, exported);
  // A POSIX shell takes the & of &> for the end of a command that it runs in the background.
  if (site.inner && node.redirects.some(({ operator }) => operator.startsWith("&"))) {
    return always(join(place.scope, outcome.ok, place.reader.work));
  }
  return node.redirects.every(hidesErrors) ? outcome : { ok: outcome.ok, failed: outcome.failed };
}
