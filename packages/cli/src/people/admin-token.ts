// The home's `admin.token`, which the command line uses on the local stack.
import { existsSync } from "node:fs";
import { NamePerson } from "@gatehouse/protocol/api/people";
import type { Person } from "@gatehouse/protocol/people";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { readText, writePrivate } from "@gatehouse/stack/deployment/private-files";
import { api } from "../api.ts";
import { Failure } from "../failure.ts";
import { deployment, gatehouseHome } from "../home.ts";
import { plain } from "../output.ts";
import { asKeyHolder } from "../stack/key-holder.ts";

const tokenFile = (): string => layoutOf(gatehouseHome()).adminToken;

/** Whether a new token for `name` belongs in the file: it holds theirs, or it is stale and they are `admin`. */
export async function holdsTokenOf(name: string): Promise<boolean> {
  if (!existsSync(tokenFile())) return false;
  const [at, token] = [deployment(), readText(tokenFile())];
  // The file may belong to another deployment than GATEHOUSE_URL, which must not be shown its token.
  if (process.env.GATEHOUSE_URL && at.token !== token) return false;
  const holder = await api<Person>("/v1/me", { at: { ...at, token } }).catch((error) => {
    if (error instanceof Failure && error.kind === "unreachable") throw error;
    return { name: "admin" };
  });
  return holder.name === name;
}

export function saveToken(token: string): void {
  const { adminToken, firstAdminToken } = layoutOf(gatehouseHome());
  writePrivate(adminToken, token);
  // An empty database makes its admin from this file, and must not bring back a token that was replaced.
  if (existsSync(firstAdminToken)) writePrivate(firstAdminToken, token);
  console.error(plain(`${tokenFile()} holds the new token.`));
}

export async function recoverAdmin(name: string, reason: string | undefined): Promise<string> {
  const [issue] = NamePerson.safeParse({ name, reason }).error?.issues ?? [];
  if (issue) throw new Failure("usage", `${issue.path.join(".")}: ${issue.message}`);
  const { runAdminRecovery } = await import("@gatehouse/governance/recovery/commands");
  return asKeyHolder((env) => runAdminRecovery(env, name, reason));
}
