import { plain } from "../output.ts";
import type { Note } from "./carry-over.ts";

const MAX_SHOWN_LENGTH = 200;

/** In the order of printing. The worst stands last, where a terminal shows it. */
const HEADINGS: Record<Note["kind"], string> = {
  changed: "Carried over with a difference:",
  left_out: "Left out, which only makes the policy stricter:",
  lost: "NOT CARRIED OVER. The policy does NOT enforce these restrictions; write each by hand before you apply it:",
};

const DIFFERENCES = [
  "In every import:",
  "  The tools replace the entries of those names in the catalogue, which the whole fleet shares. Read the plan.",
  "  The pack programs, which holds for the whole fleet, takes the place of Claude Code's own checks of a command.",
  "  A rule on paths binds the file tools and the programs that are described, and no other program.",
  "  Relative paths start at the conversation's project. Without a project, a ban on one stops every file.",
  "  If a banned folder is a link, its real place is not banned. Add a rule for that path too.",
  "  A ban on a command also stops the same words with others between or after them.",
  "  Commands that only read, such as ls, need a rule too. An MCP tool that no rule names waits at a human gate.",
  "  Hooks, the sandbox and the settings files that were not named are not imported.",
];

const shortened = (text: string): string =>
  text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;

/** Lines that are safe both on a terminal and after a `#` in YAML, since none holds a line break or a control code. */
export function reportLines(notes: readonly Note[]): string[] {
  const sections = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const lines = notes
      .filter((note) => note.kind === kind)
      .map(({ file, key, rule, why }) => `  ${file}: ${shortened(key)} ${shortened(rule)}: ${why}.`);
    return lines.length > 0 ? ["", heading, ...lines] : [];
  });
  return [...DIFFERENCES, ...sections].map(plain);
}
