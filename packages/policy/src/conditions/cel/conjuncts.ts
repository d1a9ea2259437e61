import { type ASTNode, serialize } from "@marcbachmann/cel-js";
import { celEnvironment } from "./library.ts";

const partsOf = (node: ASTNode): string[] => (node.op === "&&" ? node.args.flatMap(partsOf) : [serialize(node)]);

/** The parts that `&&` joins, each in one spelling. A condition that does not parse is its own only part. */
export function conjunctsOf(source: string): string[] {
  try {
    return partsOf(celEnvironment().parse(source).ast);
  } catch {
    return [source];
  }
}
