import { visible } from "@gatehouse/protocol/visible";
import { GET_PROMPT, mcpAction, READ_RESOURCE } from "@gatehouse/protocol/vocabulary";
import type { Tool } from "@modelcontextprotocol/client";
import { Document, stringify } from "yaml";
import { fetchTools, pinOf, reviewedPart } from "./tool-definitions.ts";
import { connectUpstream, EVERY_OFFER, type Target } from "./upstream.ts";

const CAUTIOUS = { tier: 3, reversible: false };

const PREFACE = ` A draft. Every entry needs a person's approval for each call until you lower its tier and mark it reversible.
 Above each is what its pin covers, in the server's own words. Annotations are the server's claims: check them.
 After an entry are the marks proposed for it. Move those that fit into the entry; docs/tasks.md tells what they do.`;

const UNTRUSTED = " marks: [untrusted], if it returns text that outsiders can write";
const PRIVATE = " marks: [private], if what it returns must not leave";
const EITHER = " marks: [untrusted] if outsiders can write what it returns, [private] if that must not leave";

/** A proposal from the server's own annotations. By MCP's default, a tool without them reaches the outside world. */
function proposedMarks({ annotations }: Tool): string | undefined {
  if (annotations?.openWorldHint !== false) return annotations?.openWorldHint ? UNTRUSTED : EITHER;
  return annotations.readOnlyHint ? PRIVATE : undefined;
}

/** Catalogue entries for all that a server offers, as a policy document and as YAML to review. */
export async function draftCatalogue(name: string, target: Target, warn: (text: string) => void) {
  const upstream = await connectUpstream(target, EVERY_OFFER);
  const { resources, prompts } = upstream.getServerCapabilities() ?? {};
  const tools = await fetchTools(upstream, name, warn).finally(() => upstream.close());

  const entries = [
    ...[...tools.values()].map((tool) => ({
      what: tool.name,
      entry: { ...CAUTIOUS, pin: pinOf(tool) },
      note: describe(tool),
      marks: proposedMarks(tool),
    })),
    ...(resources
      ? [
          {
            what: READ_RESOURCE,
            entry: { ...CAUTIOUS },
            note: " Reading or watching a resource: { uri }",
            marks: EITHER,
          },
        ]
      : []),
    ...(prompts
      ? [{ what: GET_PROMPT, entry: { ...CAUTIOUS }, note: " Getting a prompt: { name, arguments }", marks: UNTRUSTED }]
      : []),
  ];
  const document = new Document({ tools: {} });
  document.commentBefore = PREFACE;
  for (const [index, { what, entry, note, marks }] of entries.entries()) {
    const key = Object.assign(document.createNode(mcpAction(name, what)), {
      commentBefore: note,
      spaceBefore: index > 0,
    });
    const value = Object.assign(document.createNode(entry, { flow: true }), { comment: marks });
    document.addIn(["tools"], document.createPair(key, value));
  }
  return { policy: document.toJS(), yaml: document.toString({ lineWidth: 0 }) };
}

/** Hidden characters are spelled out, as a description is where a server would hide orders to the model. */
function describe(tool: Tool): string {
  const lines = stringify({ ...reviewedPart(tool), name: undefined }, { lineWidth: 110 })
    .trimEnd()
    .split("\n");
  return lines.map((line) => ` ${visible(line)}`).join("\n");
}
