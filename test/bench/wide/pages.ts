import { chromium } from "playwright-core";
import { CHROMIUM } from "../../harness/chromium.ts";
import type { Gatehouse } from "../gatehouse.ts";

export async function timePages({ stack, call }: Gatehouse, time, { human_gate_id, audit_ref }) {
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    const page = await browser.newPage();
    await page.goto((await call("/v1/sign-in/link", {})).url);
    await page.getByRole("button", { name: "Sign out" }).waitFor();
    const paths = [
      "inbox",
      "gates",
      `gates/${human_gate_id}`,
      "agents",
      "agents/agent-99",
      "tools",
      "activity",
      `entry?ref=${audit_ref}`,
      "ledger",
    ];
    for (const path of paths) {
      await time(`Console: ${path.replace(human_gate_id, "ID").replace(audit_ref, "REF")}`, async () => {
        await page.goto("about:blank");
        await page.goto(`${stack.governanceUrl}/#/${path}`);
        await page.waitForFunction(() => document.querySelector("h1") && !document.querySelector(".loading"));
        if (await page.getByRole("alert").count()) throw new Error(`${path} shows an error`);
      });
    }
  } finally {
    await browser.close();
  }
}
