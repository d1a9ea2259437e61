import type { ASTNode } from "@marcbachmann/cel-js";

export function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === "value" || node.op === "id") return [];
  return [node.args as unknown].flat(3).filter((child) => typeof child === "object") as ASTNode[];
}

export const literalTextOf = (node: ASTNode | undefined): string | undefined =>
  node?.op === "value" && typeof node.args === "string" ? node.args : undefined;
