// What `doctor` and `status` both ask of the running services.
import { whyNotReady } from "../readiness.ts";
import { type Finding, must } from "./finding.ts";

export type Service = { readonly label: string; readonly url: string };

/** Only an auditor has this gauge. Unlike its health, it is read without a person's token. */
const MISSING_RECORDS = /^gatehouse_ledger_missing_records (\d\S*)$/m;

const MISSING_ADVICE =
  "A replica that still runs sends them again within seconds. If they stay missing, run `gatehouse audit recover`.";

async function checkRecords({ label, url }: Service): Promise<Finding[]> {
  const response = await fetch(new URL("/metrics", url), { signal: AbortSignal.timeout(5000) });
  const missing = MISSING_RECORDS.exec(await response.text())?.[1];
  if (missing === undefined) return [];
  const detail = missing === "0" ? "none is missing" : `${missing} missing from the ledger`;
  return [must(`records at ${label}`, missing === "0", detail, MISSING_ADVICE)];
}

export async function checkService(service: Service): Promise<Finding[]> {
  // A service that does not answer is reported once, as not ready.
  const [reason, records] = await Promise.all([whyNotReady(service.url), checkRecords(service).catch(() => [])]);
  const advice = "Read its log, and any failure above.";
  return [must(service.label, reason === undefined, reason ?? "ready", advice), ...records];
}
