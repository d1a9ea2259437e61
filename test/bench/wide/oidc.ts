import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Gatehouse } from "../gatehouse.ts";

/** The whole of a sign-in, with the time of a provider on loopback. */
export async function timeOidc({ stack, call }: Gatehouse, time) {
  // Only here, since the provider prints warnings as it loads.
  const { CLIENT_SECRET, startProvider } = await import("../../console/provider.ts");
  const provider = await startProvider();
  try {
    const secretFile = join(stack.home, "oidc-secret");
    writeFileSync(secretFile, CLIENT_SECRET);
    provider.register(`${stack.governanceUrl}/`);
    await stack.restart("governance", { env: provider.settings(secretFile) });
    await time("POST /v1/sign-in/oidc/start and /finish", async (n) => {
      provider.signsIn(`person-${n}`, { email: `person-${n}@example.com`, groups: ["risk"] });
      const { url, attempt } = await call("/v1/sign-in/oidc/start", {});
      await call("/v1/sign-in/oidc/finish", { attempt, query: await provider.visit(url) });
    });
  } finally {
    provider.stop();
  }
}
