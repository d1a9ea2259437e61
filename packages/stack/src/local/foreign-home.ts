import { existsSync } from "node:fs";
import { OWNER_ROLE, readUrl, urlAs } from "../deployment/database.ts";
import type { Layout } from "../deployment/layout.ts";
import { SetupError } from "../setup-error.ts";
import { localDatabaseUrl } from "./postgres.ts";

/** The local stack would overwrite the URLs of a deployment that `init` made for other servers. */
export function refuseForeignHome(
  { home, ownerUrl, natsSigningKeys }: Layout,
  advice = "Give the local stack another GATEHOUSE_HOME.",
): void {
  const owner = existsSync(ownerUrl) ? new URL(readUrl(ownerUrl)) : undefined;
  const isOurs = !owner || owner.href === urlAs(localDatabaseUrl(owner.port), OWNER_ROLE, owner.password);
  if (isOurs && !existsSync(natsSigningKeys)) return;
  throw new SetupError(`${home} is set up for other servers. ${advice}`);
}
