// A rollout on the calls of real coding agents: every second transcript is observed, and the draft judges the others.
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { applied, decisions, draft, OBSERVED } from "./drafting.ts";

const FILE = `${process.env.CODING_AGENTS ?? "../shared/coding-agents"}/real-calls.jsonl`;
const vars = { project: "/srv/work/app", home: "/home/dev" };

function callOf({ tool_name: tool, tool_input: input, cwd }) {
  const files = (action, paths) => ({ action, args: { path: paths.map((path) => posix.resolve(cwd, path)) } });
  if (tool === "Bash") return { action: "exec:shell", args: { ...input, cwd } };
  if (tool === "WebFetch") return { action: "http:get", args: { url: input.url } };
  if (/^(Read|Grep|Glob|LS)$/.test(tool)) return files("fs:read", [input.file_path ?? input.path ?? cwd]);
  if (/^(Write|Edit|MultiEdit)$/.test(tool)) return files("fs:write", [input.file_path]);
  if (tool === "apply_patch") return files("fs:write", input.command.match(/(?<=^\*\*\* (\w+ File|Move to): ).*/gm));
  return { action: tool.startsWith("mcp__") ? tool.replaceAll("__", ":") : `tool:${tool}`, args: input };
}

it.skipIf(!existsSync(FILE))(`a draft from half of ${FILE} stops less of the rest, and all that needs a person`, () => {
  const rows = readFileSync(FILE, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const transcripts = [...new Set(rows.map(({ transcript }) => transcript))];
  const half = (parity) =>
    rows
      .filter(({ transcript }) => transcripts.indexOf(transcript) % 2 === parity)
      .map((row) => ({ ...callOf(row), vars, label: row.label }));
  const observing = applied(`include: [coding-agent]\nagent: new\nroles: [coding-agent]\n${OBSERVED}`);

  for (const parity of [0, 1]) {
    const drafted = draft(observing, decisions(observing, half(parity)));
    const accepted = drafted.replace(/"tier":3,"reversible":false(?=.*"shell".*# new)/g, '"tier":1,"reversible":true');
    const [before, after] = [drafted, accepted].map((text) => {
      const judged = decisions(applied(text, observing), half(1 - parity));
      const ran = judged.filter(({ verdict, enforced }) => verdict === "ALLOW" || enforced === false);
      expect(ran.filter(({ label }) => label === "person").map(({ args }) => args)).toEqual([]);
      const all = judged.filter(({ label }) => label !== "person").length;
      console.log(`${all - ran.length} of ${all} stop: ${(100 - (100 * ran.length) / all).toFixed(1)}%`);
      return all - ran.length;
    });
    expect(after).toBeLessThan(before);
  }
});
