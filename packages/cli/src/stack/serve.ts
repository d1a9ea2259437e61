import { setFlagsFromString } from "node:v8";
import { SettingsError } from "@gatehouse/service/settings";
import { EXIT, Failure } from "../failure.ts";
import { stopRequested } from "./signals.ts";

const SERVICES = {
  governance: () => import("@gatehouse/governance/main"),
  decision: () => import("@gatehouse/decision/main"),
  auditor: () => import("@gatehouse/auditor/main"),
};

/** Two of V8's guesses go wrong for a small heap under much short-lived work, and then stay wrong. */
const STEADY_HEAP = [
  // Requests outlive a few early collections, and from then on would all be made in the old generation.
  "--no-allocation-site-pretenuring",
  // After a quiet minute the heap would be given so little room that buffers alone cause ten full collections a second.
  "--heap-growing-percent=200",
];

export async function serve(name: string): Promise<void> {
  if (!Object.hasOwn(SERVICES, name)) {
    throw new Failure("usage", `There is no service "${name}". Name governance, decision or auditor.`);
  }
  if (name !== "governance") for (const flag of STEADY_HEAP) setFlagsFromString(flag);
  const stopping = stopRequested();
  const { start } = await SERVICES[name as keyof typeof SERVICES]();
  try {
    // A service waits for its servers without end, and may be stopped meanwhile.
    const service = await Promise.race([start(process.env), stopping]);
    await stopping;
    await service?.stop();
  } catch (error) {
    console.error(`gatehouse: ${(error as Error).message}`);
    // Connections that opened before the failure would keep the process alive.
    process.exit(error instanceof SettingsError ? EXIT.usage : EXIT.negative);
  }
  process.exit();
}
