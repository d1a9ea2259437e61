import { expect, it } from "vitest";
import { barriersOn, PHONE } from "./browser.ts";

export function pageTests({ stack, provider, post, addAgent, addPerson, newPage, signedIn }) {
  it("signs in through the provider, and comes back to the page that was asked for", async () => {
    provider.signsIn("kim", { email: "kim@example.com", groups: ["risk"] });
    const page = await newPage();
    await page.visit("ledger");
    await page.button("Continue with single sign-on").click();
    await page.sees("The ledger is up to date");
    await page.sees("kim@example.com");
    expect(page.url()).toBe(`${stack.governanceUrl}/#/ledger`);

    await post("/v1/people/remove", { name: "kim@example.com" });
    await page.visit("agents");
    await page.sees("Your session has ended");
    await page.goto(`${stack.governanceUrl}/?code=planted&state=planted`);
    await page.sees("was not started in this tab");
  });

  it("does not let the inbox pull back someone who is leaving it", async () => {
    await (await addAgent("leaver", "leave:now")).ask("leave:now");
    const page = await signedIn();
    await page.waitForURL(/inbox\?agent=/);
    await page.evaluate(`location.hash = "#/tools";
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "p", bubbles: true }))`);
    await page.getByRole("heading", { name: "Tools" }).waitFor();
    expect(page.url()).toBe(`${stack.governanceUrl}/#/tools`);
  });

  it("keeps a session in place of a typed token, and ends it at sign-out", async () => {
    const token = await addPerson("lee", ["admin"]);
    const page = await newPage();
    await page.visit("sign-in/gatehouse_person_spent");
    await page.sees("was used or has expired");
    expect(await barriersOn(page)).toEqual([]);
    await page.getByLabel("personal token").fill(` ${token} `);
    await page.button("Sign in").click();
    await page.getByRole("heading", { name: "Agents" }).waitFor();
    const stored = await page.evaluate("JSON.stringify({ ...localStorage, ...sessionStorage })");
    expect(stored).not.toContain(token);

    await page.button("Sign out").click();
    await page.button("Sign in").waitFor();
    expect((await stack.api("GET", "/v1/me", undefined, /gatehouse_person_\w+/.exec(stored)[0])).status).toBe(401);
  });

  it("grants, explains, revokes and freezes", async () => {
    const agent = await addAgent("builder", "fs:*");
    const page = await signedIn();
    const confirm = async (name) => {
      await page.getByRole("dialog").getByRole("button", { name }).click();
      await page.getByRole("dialog").waitFor({ state: "detached" });
    };
    await page.visit("agents");
    await page.getByRole("searchbox").fill("BUILD");
    await page.sees(/^1 agent$/);
    await page.getByRole("link", { name: "builder" }).click();

    await page.button("Grant").click();
    await page.getByLabel("Action or pattern").fill("fs:write");
    await page.getByLabel("List").selectOption("deny");
    await page.getByLabel("Reason").fill("read only for now");
    await confirm("Add rule");
    expect((await agent.ask("fs:write")).code).toBe("explicit_deny");
    await page.sees("read only for now");

    await page.getByLabel("Action", { exact: true }).fill("fs:write");
    await page.button("Ask").click();
    await page.sees("fs:write is denied by");

    await page.button("Revoke allow fs:*").click();
    await confirm("Revoke");
    expect((await agent.ask("fs:read")).code).toBe("not_granted");
    await page.button("Freeze").click();
    await confirm("Freeze");
    expect((await agent.ask("fs:read")).code).toBe("frozen");
    await page.button("Unfreeze").waitFor();
  });

  it("finds a decision with its approver, and downloads a proof that verifies", async () => {
    const agent = await addAgent("deployer", "deploy:site");
    await post("/v1/gates/approve", { ids: [(await agent.ask("deploy:site")).human_gate_id] });
    await agent.ask("deploy:site", undefined, { task: "T-7" });
    await agent.ask("governance:grant");
    const denied = async () => (await stack.api("GET", "/v1/audit/denied?agent=deployer")).json;
    await expect.poll(denied).toHaveLength(1);

    const page = await signedIn();
    const region = (name) => page.getByRole("region", { name });
    await page.visit("tools");
    await region("not catalogued").getByRole("link", { name: "deploy:site" }).waitFor();
    await page.visit("activity?agent=deployer");
    await region("Most denied").getByText("governance:grant").waitFor();
    await region("Violations").getByText("Asked to change grants").waitFor();
    expect(await page.locator(".stats").innerText()).toMatch(/^Allowed\s+1\s+Escalated\s+1\s+Denied\s+1$/);

    await page.getByLabel("Context").fill("task=T-7");
    await page.button("Search").click();
    await expect.poll(() => region("Search").locator("tbody tr").count()).toBe(1);
    await region("Search").locator("time").click();
    await page.sees("Gate approved by admin");
    const [download] = await Promise.all([page.waitForEvent("download"), page.button("Download proof").click()]);
    expect((await stack.cli(["audit", "verify", "--proof", await download.path(), "--json"])).json).toMatchObject({
      ok: true,
    });
  });

  it.each([
    ["light", { colorScheme: "light" }],
    ["dark, on a phone", { colorScheme: "dark", ...PHONE }],
  ])("has no barrier that axe finds: %s", async (name, options) => {
    const agentName = `long-${"n".repeat(100)}-${name[0]}`;
    const agent = await addAgent(agentName, "look:*");
    const decisions = await Promise.all(
      [1, 2].map((n) => agent.ask("look:around", { n, text: "a\u200b" }, { purpose: "To look" })),
    );
    await agent.ask("not:granted");
    await expect.poll(async () => (await stack.api("GET", `/v1/audit/recent?agent=${agentName}`)).json).toHaveLength(3);
    const page = await signedIn(stack.adminToken, options);
    for (const [path, text] of [
      [`inbox?agent=${agentName}&action=look:around`, "ESCALATE"],
      [`agents/${agentName}`, "Effective grants"],
      ["tools", "not catalogued"],
      [`activity?agent=${agentName}`, "Escalated"],
      [`entry?ref=${decisions[0].audit_ref}`, "Audit reference"],
      ["ledger", "Latest checkpoint"],
    ]) {
      await page.visit(path);
      await page.sees(text);
      expect(await barriersOn(page), path).toEqual([]);
    }
  });

  it("says what it cannot reach, and picks up again", async () => {
    const page = await signedIn();
    await page.visit("inbox");
    await page.sees("Live");
    await Promise.all([stack.kill("governance"), stack.kill("auditor")]);
    await page.sees("Reconnecting");
    await stack.restart("governance");
    await page.sees("Live");
    await page.visit("ledger");
    await page.sees("The auditor cannot be reached.");
  });
}
