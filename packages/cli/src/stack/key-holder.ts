import { existsSync } from "node:fs";
import { messageOf, Refusal } from "@gatehouse/service/failure";
import { type Env, SettingsError } from "@gatehouse/service/settings";
import { layoutOf } from "@gatehouse/stack/deployment/layout";
import { keySettings } from "@gatehouse/stack/deployment/service-settings";
import { Failure } from "../failure.ts";
import { gatehouseHome, natsUrl } from "../home.ts";

/** How long a failure has to be printed before the process is ended. */
const REPORT_MS = 500;

/** Runs one of governance's direct commands with its keys in GATEHOUSE_HOME. */
export async function asKeyHolder<Result>(command: (env: Env) => Promise<Result>): Promise<Result> {
  const layout = layoutOf(gatehouseHome());
  const needed = layout.databaseUrls.governance;
  if (!existsSync(needed)) {
    throw new Failure(
      "usage",
      `${needed} is missing. Set GATEHOUSE_HOME to the folder that holds the deployment's keys.`,
    );
  }
  const env = {
    ...process.env,
    ...keySettings(layout, "governance"),
    GATEHOUSE_ADMIN_TOKEN_FILE: undefined,
    GATEHOUSE_NATS_URL: natsUrl(),
  };
  return command(env).catch((error) => {
    // The NATS client may still be trying to connect, which would keep the process alive.
    setTimeout(() => process.exit(), REPORT_MS).unref();
    const isRefused = error instanceof Refusal && error.code !== "unavailable";
    const kind = error instanceof SettingsError ? "usage" : isRefused ? "negative" : "unreachable";
    throw new Failure(kind, messageOf(error));
  });
}
