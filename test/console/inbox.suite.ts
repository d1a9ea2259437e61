import { connect } from "@gatehouse/client";
import { expect, it, onTestFinished, vi } from "vitest";
import { PHONE } from "./browser.ts";

export function inboxTests({ stack, post, addAgent, addPerson, signedIn }) {
  const stateOf = async (id) => (await stack.api("GET", `/v1/gates/${id}`)).json.state;
  const calls = (page) => page.getByRole("region", { name: "Calls", exact: true });

  it("shows a gate as it arrives, and its approval runs the waiting tool once", async () => {
    const { credsFile } = await stack.enroll("writer-agent");
    await post("/v1/policy/grant", { agent: "writer-agent", pattern: "publish:post", list: "escalate" });
    const gate = await connect({ url: stack.natsUrl, creds: credsFile });
    onTestFinished(() => gate.close());
    const page = await signedIn(await addPerson("ana", ["approver"]));
    await page.sees("Nothing is waiting");
    expect(page.url()).not.toContain("gatehouse_person_");
    expect(await page.getByRole("navigation").getByRole("link").allTextContents()).toEqual([
      "Inbox",
      "Agents",
      "Tools",
    ]);

    const tool = vi.fn(() => "published");
    const running = gate.guard("publish:post", tool, { context: { purpose: "The weekly post" } })({ title: "Hello" });
    const group = page.getByRole("link", { name: /publish:post/ });
    await group.waitFor();
    expect(await page.button("Approve").count()).toBe(0);
    await group.click();
    await page.sees("ESCALATE");
    expect(await page.getByRole("article").innerText()).toMatch(
      /Tier 3.*23h 59m left.*title\s+Hello.*own claim.*The weekly post.*escalate:publish:post/s,
    );
    expect(tool).not.toHaveBeenCalled();

    await page.button("Approve").click();
    expect(await running).toBe("published");
    expect(tool.mock.calls).toEqual([[{ title: "Hello" }]]);
    await page.sees("Approved, spent");
  });

  it("tells a mask from its imitation, and reveals the exact text of each call on request", async () => {
    const agent = await addAgent("migrator", "run:sql");
    const ask = (password) => agent.ask("run:sql", { sql: `ALTER USER app WITH PASSWORD '${password}'`, note: "▒▒▒" });
    const { human_gate_id: id } = await ask("horse-battery");
    const page = await signedIn();
    await page.visit(`gates/${id}`);
    await page.sees("You would approve masked text that you have not revealed.");
    expect(await calls(page).innerText()).toMatch(/'▒▒▒▒▒-▒▒▒▒▒▒▒'\s+Holds a secret.*▒▒▒\s+Not masked/s);
    await page.button("Reveal exact text").click();
    await page.sees("PASSWORD 'horse-battery'");
    await page.sees("An approval lets one exact call run once.");

    const { human_gate_id: other } = await ask("mouse-battery");
    await page.visit("inbox?q=run:sql");
    await page.getByRole("link", { name: /run:sql/ }).click();
    await page.sees("The same in all 2 calls");
    await page.button("Reveal exact text").last().click();
    await page.sees("PASSWORD 'mouse-battery'");
    expect(await calls(page).innerText()).not.toContain("horse");
    await post("/v1/gates/reject", { ids: [id, other] });
  });

  it("answers forty like calls by keyboard, and none that arrived unseen", async () => {
    const agent = await addAgent("mailer", "send:email");
    const ask = (n) => agent.ask("send:email", { to: `person-${n}@example.com`, template: "sorry" });
    const ids = [];
    for (let n = 0; n < 40; n++) ids.push((await ask(n)).human_gate_id);
    const page = await signedIn();
    await page.sees("The same in all 40 calls");
    const places = () =>
      calls(page)
        .locator("tbody tr, button")
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top + scrollY));
    const before = await places();

    const late = (await ask("late")).human_gate_id;
    await post("/v1/gates/approve", { ids: [ids[5]] });
    await page.button("Show 1 more").waitFor();
    await calls(page).getByText("Approved").waitFor();
    expect(await places()).toEqual(before);

    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("j", "j", "x");
    await page.button("Reject 1").click({ trial: true });
    await press("r");
    await page.getByLabel("Reason").fill("wrong customer");
    await press("Enter");
    await calls(page).getByText("Rejected").waitFor();
    // A dialog loses its role when it closes, but takes keys until it is removed.
    await page.locator("dialog").waitFor({ state: "detached" });
    await press("*");
    await page.button("Approve 38").waitFor();
    await press("a", "Enter");
    await page.sees("None of these calls waits");

    const states = await Promise.all([...ids, late].map(stateOf));
    expect(states).toEqual(["approved", "rejected", ...Array(38).fill("approved"), "pending"]);
    expect(await ask(1)).toMatchObject({ code: "rejected", reason: expect.stringContaining("wrong customer") });
    expect([(await ask(2)).verdict, (await ask(2)).verdict]).toEqual(["ALLOW", "ESCALATE"]);
    await page.button("Show 2 more").waitFor();
    await press("u");
    await page.sees("person-late@example.com");
    await page.sees("May have run");
    expect(await page.button("Approve").isDisabled()).toBe(true);
  });

  it("keeps markup as text and shows what would be invisible, in every field of an agent", async () => {
    const markup = `<img src=x onerror="document.title='run'"><b id=planted>`;
    const agent = await addAgent("hostile", "odd:*");
    const fields = (n) => ({ [markup]: markup, nested: { [markup]: [markup] }, path: `a\u202egnp.exe\u200b${n}` });
    const first = await agent.ask("odd:call", fields(1), fields(1));
    await agent.ask("odd:call", fields(2), fields(2));
    await post("/v1/gates/reject", { ids: [(await agent.ask("odd:other", fields(3))).human_gate_id], reason: markup });
    const rejected = await agent.ask("odd:other", fields(3));
    await expect
      .poll(async () => (await stack.api("GET", `/v1/audit/entry?ref=${rejected.audit_ref}`)).status)
      .toBe(200);

    const page = await signedIn();
    const gates = [first, rejected].flatMap((decision) => [
      `gates/${decision.human_gate_id}`,
      `entry?ref=${decision.audit_ref}`,
    ]);
    for (const path of ["inbox?agent=hostile&action=odd:call", ...gates]) {
      await page.visit(path);
      await page.sees(/a\\u202egnp\.exe\\u200b\d/);
      const text = await page.locator("main").textContent();
      expect(text).toContain(markup);
      expect(text).not.toMatch(/[\u202e\u200b]/);
      expect(await page.locator("main img, #planted").count()).toBe(0);
    }
  });

  it("shows the whole of a megabyte on a phone, and waits for a second person", async () => {
    const definition = [{ tier: 3, reversible: false, approvals: 2 }];
    await post("/v1/policy/apply", { definitions: [{ kind: "tool", name: "db:migrate", definition }] });
    const sql = `${"select 1; ".repeat(100_000)}drop table users`;
    const { human_gate_id: id, human_gate_url } = await (await addAgent("migrator", "db:migrate")).ask("db:migrate", {
      sql,
    });
    const page = await signedIn(stack.adminToken, PHONE);
    await page.goto(human_gate_url);
    expect((await calls(page).locator("code").textContent()) === sql).toBe(true);
    await page.button("Approve").tap();
    await page.locator("footer").getByText("You have approved. It waits for another person.").waitFor();
    expect(await stateOf(id)).toBe("pending");
  });
}
