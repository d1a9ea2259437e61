// Follows a line through its lists, pipelines, branches and loops, and keeps what holds on every way through.
import { type AndOr, type For, forEachChild, type Pipeline, type SyntaxNode } from "unbash";
import { checkArithmetic, expand, lookInside } from "./expand.ts";
import { openCommand } from "./line.ts";
import { always, either, join, LOST, type Outcome, type Scope } from "./scope.ts";
import { readSimpleCommand, redirect } from "./simple-command.ts";
import { isLiteral, mystery, type Place, type Site, siteAt } from "./site.ts";
import { loseTrack, setVariable } from "./variables.ts";
import { unknown } from "./words.ts";
import { spend } from "./work.ts";

const WORK_PER_NODE = 300;

const within = (place: Place, scope: Scope): Place => ({
  reader: place.reader,
  scope,
  input: place.input,
  inner: place.inner,
  depth: place.depth + 1,
});

/** Reads the words of a construct that is no command. Its files and its doubt go into a command without words. */
function aside(place: Place, read: (site: Site) => void): Site {
  const site = siteAt(place, openCommand(place.inner));
  read(site);
  const { doubt, files, urls } = site.command;
  if (!isLiteral(place) && (doubt || files.length > 0 || urls.length > 0))
    place.reader.line.commands.push(site.command);
  return site;
}

function walkList(nodes: readonly SyntaxNode[], place: Place): Outcome {
  let outcome = always(place.scope);
  for (const node of nodes) outcome = walk(node, within(place, either(outcome, place.reader.work)));
  return nodes.length === 1 ? outcome : { ok: outcome.ok, failed: outcome.failed };
}

function walkAndOr({ commands: [first, ...others], operators }: AndOr, place: Place): Outcome {
  const { work } = place.reader;
  let { ok, failed } = walk(first as SyntaxNode, within(place, place.scope));
  for (const [i, node] of others.entries()) {
    const isAnd = operators[i] === "&&";
    const next = walk(node, within(place, isAnd ? ok : failed));
    ok = isAnd ? next.ok : join(ok, next.ok, work);
    failed = isAnd ? join(failed, next.failed, work) : next.failed;
  }
  return { ok, failed };
}

function walkPipeline({ commands, operators }: Pipeline, place: Place): Outcome {
  const { work } = place.reader;
  let last = always(place.scope);
  for (const [i, node] of commands.entries()) {
    const input = i === 0 ? place.input : { prints: operators[i - 1] === "|" ? last.prints : undefined };
    last = walk(node, { ...within(place, place.scope), input });
  }
  // zsh runs the last command in the shell itself, and bash does not.
  return { ...always(join(place.scope, either(last, work), work)), prints: last.prints };
}

/** Goes round until a round teaches nothing new. Each round can only make the scope less certain, so this ends. */
function repeat(place: Place, round: (scope: Scope) => void): Outcome {
  const { trail, work } = place.reader;
  let [before, scope]: [Scope | undefined, Scope] = [undefined, place.scope];
  while (scope !== before) {
    const start = trail.length;
    before = scope;
    round(scope);
    for (const left of trail.slice(start)) scope = join(scope, left, work);
  }
  return always(scope);
}

function walkFor({ name, wordlist, body }: For, place: Place): Outcome {
  let values = [unknown()];
  const { scope } = aside(place, (site) => {
    const listed = wordlist?.flatMap((word) => expand(word, site));
    if (listed?.length && site.scope !== LOST) values = listed;
  });
  return repeat(within(place, scope), (start) => {
    for (const value of values) {
      const { scope } = aside(within(place, start), (site) => setVariable(site, name.value, value));
      place.reader.trail.push(scope);
      walk(body, within(place, scope));
    }
  });
}

/** `[[ ]]` takes the operands of `-eq` and its like as arithmetic, and that of `-v` as a name with an index. */
function readTest(node: SyntaxNode, site: Site): void {
  if (site.reader.skipped.has(node)) return;
  // A POSIX shell takes these operators for a list or a redirect.
  if (site.inner && !isLiteral(site) && "operator" in node && /^(\|\||&&|[<>])$/.test(String(node.operator))) {
    mystery(site, "has a test on which shells disagree");
  }
  if (node.type === "TestUnary" && /^-[vR]$/.test(node.operator)) loseTrack(site, "tests a variable by its name");
  if (node.type === "TestBinary" && /^-(eq|ne|[lg][te])$/.test(node.operator)) {
    for (const { value } of [node.left, node.right]) checkArithmetic(site, value);
  }
  if (node.type === "Word") lookInside(node, site);
  else forEachChild(node, (child) => readTest(child, site));
}

/** For a construct whose parts may each run or not, in their order. */
function walkBranches(node: SyntaxNode, place: Place): Outcome {
  const { work } = place.reader;
  let { scope } = place;
  forEachChild(node, (child) => {
    const at = within(place, scope);
    const left =
      child.type === "Word" ? aside(at, (site) => lookInside(child, site)).scope : either(walk(child, at), work);
    scope = join(scope, left, work);
  });
  return always(scope);
}

function walkNode(node: SyntaxNode, place: Place): Outcome {
  const { scope, reader } = place;
  switch (node.type) {
    case "Command":
      return readSimpleCommand(node, place);
    case "Script":
    case "CompoundList":
      return walkList(node.commands, place);
    case "Statement": {
      const outcome = walk(node.command, within(place, scope));
      return node.background ? always(scope) : outcome;
    }
    case "AndOr":
      return walkAndOr(node, place);
    case "Pipeline":
      return walkPipeline(node, place);
    case "BraceGroup":
      return walk(node.body, within(place, scope));
    case "Subshell":
      walk(node.body, within(place, scope));
      return always(scope);
    case "Redirected": {
      const site = aside(place, (each) => {
        for (const one of node.redirects) redirect(each, one);
      });
      return always(either(walk(node.command, site), reader.work));
    }
    case "For":
      return walkFor(node, place);
    case "While":
      return repeat(place, (start) => {
        const { ok, failed } = walk(node.clause, within(place, start));
        walk(node.body, within(place, node.kind === "while" ? ok : failed));
      });
    case "If":
    case "Elif":
    case "Case":
    case "CaseItem":
      return walkBranches(node, place);
    case "TestCommand":
      return always(aside(place, (site) => readTest(node, site)).scope);
    default: {
      // A function, a coprocess, `select` or arithmetic. The commands within it are read with nothing known.
      const lost = aside(place, (site) => loseTrack(site, "uses a part of the shell that the gate does not follow"));
      const readWithin = (child: SyntaxNode) =>
        /^(Word|Arithmetic(?!Command$|For$))/.test(child.type) ? lookInside(child, lost) : void walk(child, lost);
      forEachChild(node, readWithin);
      return always(LOST);
    }
  }
}

export function walk(node: SyntaxNode, place: Place): Outcome {
  const { skipped, trail, work } = place.reader;
  if (skipped.has(node)) return always(LOST);
  if (isLiteral(place)) return walkNode(node, place);
  spend(work, WORK_PER_NODE);
  const outcome = walkNode(node, place);
  if (outcome.ok !== place.scope && outcome.ok !== trail.at(-1)) trail.push(outcome.ok);
  if (outcome.failed !== place.scope && outcome.failed !== outcome.ok) trail.push(outcome.failed);
  return outcome;
}
