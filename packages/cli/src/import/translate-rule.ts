// One of Claude Code's permission rules, `Tool` or `Tool(specifier)`, as the calls that it is about.
import { Pattern } from "@gatehouse/protocol/names";
import { visible } from "@gatehouse/protocol/visible";
import { commandsOfRule } from "./commands-of-rule.ts";
import { pathsOfRule, type Scope } from "./paths-of-rule.ts";
import { toolsOfRule } from "./tool-names.ts";
import { also, celText, type Effect, faultOf, leftOut, type Translation, wildcardRegex } from "./translation.ts";

const MAX_RULE_LENGTH = 2000;

/** The parameters that `Tool(name:value)` can mean in tools whose own specifiers may hold a colon too. */
const PARAMETERS =
  /^(run_in_background|dangerouslyDisableSandbox|offset|limit|pages|replace_all|old_string|new_string|content)$/;
const UNSEEN_PARAMETERS = /^(command|file_path|notebook_path|path|url|timeout|description|prompt)$/;
const OWN_SYNTAX = /^(Bash|Read|Grep|Glob|LS|Edit|Write|MultiEdit|NotebookEdit|WebFetch|Skill)$/;

const isLike = (value: string, pattern: string): string =>
  pattern.includes("*")
    ? `${value}.matches(${celText(`(?s)^${wildcardRegex(pattern)}$`)})`
    : `${value} == ${celText(pattern)}`;

function narrowed({ selectors, note }: Translation, when: string): Translation {
  return {
    note,
    selectors: selectors.map((each) => also(each, when)),
  };
}

function hostsOfRule(specifier: string, effect: Effect): Translation {
  const domain = /^domain:\s*(.+?)\.?$/.exec(specifier)?.[1];
  if (domain === undefined) return leftOut("a WebFetch rule is written WebFetch(domain:example.com)");
  // Claude Code ignores the port. A restriction does so here too, as another port is a doubt.
  const host = effect === "grant" ? `${domain}:*` : domain;
  return { selectors: [{ action: "http:get", where: { url: { host: [host.toLowerCase()] } } }] };
}

function skillsOfRule(specifier: string, effect: Effect): Translation {
  const [, name = "", more] = /^\/?(.*?)([ :]\*)?$/s.exec(specifier) ?? [];
  const skills = toolsOfRule("Skill", effect);
  if (effect === "grant") {
    if (/[*\s]/.test(name)) return leftOut("a grant of a skill takes its whole name");
    const note =
      more === ":*" ? `it grants the skill ${name}, and not a plugin's skills; name each of those` : undefined;
    return { ...narrowed(skills, `args.skill == ${celText(name)}`), note };
  }
  const [first = ""] = name.replace(/^skill\s*:\s*/, "").split(/\s/);
  const regex = String.raw`(?i)(^|[\s/:])${wildcardRegex(first)}${more ? "" : String.raw`\s*$`}`;
  return {
    ...narrowed(skills, `args.skill.matches(${celText(regex)})`),
    note: "it holds for the skill under this name, and NOT under an alias; add a rule for each alias",
  };
}

function bySpecifier(tool: string, specifier: string, effect: Effect, scope: Scope): Translation {
  const asWritten = (action: string): Translation => {
    const meant = action === "fs:read" ? "Read" : "Edit";
    const why = `Claude Code matches paths only in Read and Edit rules, and ignores them for ${tool}`;
    if (effect === "grant") return leftOut(`${why}; write ${meant}(${specifier})`);
    const paths = pathsOfRule(action, specifier, effect, scope);
    if (paths.selectors.length === 0) return paths;
    return { ...paths, note: [`${why}; here it holds as a rule for ${meant}`, paths.note ?? []].flat().join(", and ") };
  };
  switch (tool) {
    case "Bash":
      return commandsOfRule(specifier, effect);
    case "Read":
      return pathsOfRule("fs:read", specifier, effect, scope);
    case "Edit":
      return pathsOfRule("fs:write", specifier, effect, scope);
    case "Grep":
    case "Glob":
    case "LS":
      return asWritten("fs:read");
    case "Write":
    case "MultiEdit":
    case "NotebookEdit":
      return asWritten("fs:write");
    case "WebFetch":
      return hostsOfRule(specifier, effect);
    case "Skill":
      return skillsOfRule(specifier, effect);
    case "Agent":
    case "Task":
      return narrowed(toolsOfRule(tool, effect), isLike('args.?subagent_type.orValue("general-purpose")', specifier));
    default:
      return leftOut(
        `the gate has no test for what stands in ${tool}(…); name the whole tool, or write a rule with when`,
      );
  }
}

function translate(rule: string, effect: Effect, scope: Scope): Translation {
  const [, tool, inside] = /^([\w*.-]+)(?:\((.*)\))?$/s.exec(rule) ?? [];
  if (tool === undefined) return leftOut("a rule is written Tool or Tool(specifier)");
  const specifier = inside?.trim() ?? "*";
  if (inside !== undefined && tool.startsWith("mcp__"))
    return leftOut("Claude Code skips an MCP rule with parentheses");
  if (specifier === "") return leftOut("nothing stands between its parentheses");
  if (specifier === "*") return toolsOfRule(tool, effect);

  const [, name, value = ""] = /^([A-Za-z_]\w*)\s*:\s*(.*)$/s.exec(specifier) ?? [];
  if (effect === "grant" || name === undefined) return bySpecifier(tool, specifier, effect, scope);
  const hasOwnSyntax = OWN_SYNTAX.test(tool);
  // `Bash(timeout:*)` is also about the program of that name, but a restriction is whole only with both meanings.
  if (hasOwnSyntax && UNSEEN_PARAMETERS.test(name)) {
    return leftOut(`the gate does not see ${name} as a parameter of ${tool}; for a program, write "${name} *"`);
  }
  if (hasOwnSyntax && !PARAMETERS.test(name)) return bySpecifier(tool, specifier, effect, scope);
  const parameter = narrowed(
    toolsOfRule(tool, effect),
    `has(args.${name}) && ${isLike(`string(args.${name})`, value)}`,
  );
  // A plugin's subagent is named `plugin:name`, which looks like a parameter.
  const { selectors } = bySpecifier(tool, specifier, effect, scope);
  return { ...parameter, selectors: [...parameter.selectors, ...(hasOwnSyntax ? [] : selectors)] };
}

/** Leaves out what `plan` would refuse, with its reason. */
export function checked(source: string, translateIt: () => Translation): Translation {
  if (source.length > MAX_RULE_LENGTH) return leftOut(`it is longer than ${MAX_RULE_LENGTH} characters`);
  const spaced = source.startsWith("Bash(") ? source.replace(/[\n\t]/g, " ") : source;
  if (visible(spaced) !== spaced) return leftOut("it holds an invisible character; type it again");
  const translation = translateIt();
  for (const selector of translation.selectors) {
    const fault = Pattern.safeParse(selector.action).error?.issues[0]?.message ?? faultOf(selector);
    if (fault !== undefined) return leftOut(fault);
  }
  return translation;
}

export const translateRule = (rule: string, effect: Effect, scope: Scope): Translation =>
  checked(rule.trim(), () => translate(rule.trim(), effect, scope));
