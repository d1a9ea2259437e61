import { fileURLToPath } from "node:url";
import serveFiles from "@fastify/static";
import type { Server } from "@gatehouse/service/http";
import { describeApi } from "@gatehouse/service/openapi";
import { forwardToAuditor } from "../audit-reverse-proxy.ts";
import type { Governance } from "../governance.ts";
import { guardBrowsers } from "./browsers.ts";
import { addGateStatesRoute } from "./gate-states.ts";

export async function addConsoleRoutes(server: Server, governance: Governance): Promise<void> {
  guardBrowsers(server, governance.settings.GATEHOUSE_PUBLIC_URL);
  await server.register(serveFiles, {
    // The build puts the console beside the chunk that holds this code.
    root: fileURLToPath(new URL("console", import.meta.url)),
    dotfiles: "ignore",
    preCompressed: true,
  });
  await server.register(forwardToAuditor, governance);
  await describeApi(server, { title: "Gatehouse governance", path: "/v1/openapi.json" });
  addGateStatesRoute(server, governance);
}
