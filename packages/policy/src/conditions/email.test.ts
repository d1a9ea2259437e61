import { expect, it } from "vitest";
import { answers, match, refuses, table } from "../testing/match-table.ts";

const corp = { email: ["*@Corp.test"] };

table(corp, {
  yes: [
    "a@corp.test",
    "A.B+c@CORP.TEST",
    "o'neil@corp.test, zoë@corp.test,",
    "John Q. Public <a@corp.test>",
    '"Doe, Jane" <a@corp.test>, Zoë (Sales) <b@corp.test>',
    '"a@corp.test" <a@corp.test>',
    ["a@corp.test", "<b@corp.test>"],
  ],
  no: [
    "a@out.test",
    "a@corp.test.out.test",
    "a@mycorp.test",
    "a@eu.corp.test",
    "corp.test <a@out.test>",
    "a@cоrp.test",
  ],
  maybe: [
    "x@out.test, a@corp.test",
    "x@out.test; a@corp.test",
    "x@out.test a@corp.test",
    "x@out.test <a@corp.test>",
    '"x@out.test" <a@corp.test>',
    '"a@corp.test" <x@out.test>',
    '"x＠out.test" <a@corp.test>',
    "a@corp.test (x@out.test)",
    "a@corp(x).test",
    "a@corp.test <x@out.test>",
    '"x@out.test"@corp.test',
    "x@out.test@corp.test",
    "x%out.test@corp.test",
    "out.test!x@corp.test",
    "<@out.test:a@corp.test>",
    "=?utf-8?q?x=40out.test=3e=00?=@corp.test",
    "a@corp.test\r\nBcc: x@out.test",
    "team: a@corp.test;",
    "a@[192.0.2.1]",
    "a@corp.test.",
    "a@ｃorp.test",
    "a@corp.test/é.out.test",
    "root",
    " , ",
    `${"(".repeat(300)}a@corp.test`,
  ],
});
table(
  { email: ["ana.b@corp.test", "*@*.corp.test", "*@bücher.test"] },
  {
    yes: ["ana.b@corp.test", "x@a.b.corp.test", "x@xn--bcher-kva.test", "x@Bücher.test"],
    maybe: ["Ana.B@corp.test", "ana.b+x@corp.test", "anab@corp.test"],
    no: ["ana@corp.test", "ana.b@out.test"],
  },
);
answers(
  { where: { "to, cc, bcc": corp } },
  {
    yes: [{ to: "a@corp.test" }, { to: ["a@corp.test"], cc: "", bcc: [] }, { to: null, bcc: "b@corp.test" }],
    no: [{ to: "x@out.test", cc: "y@out.test" }],
    maybe: [
      {},
      { to: "a@corp.test", bcc: "x@out.test" },
      { to: "a@corp.test", Bcc: "x@out.test" },
      { to: "a@corp.test", bcc: [{ email: "x@out.test" }] },
    ],
  },
);
refuses(
  "email",
  ["corp.test", "@corp.test", "a*@corp.test", "*@*corp.test", "*@a.*", "a@a.test, b@a.test", "A <a@a.test>"].map(
    (pattern) => [pattern, /not an address/],
  ),
);

it("judges 10,000 bare addresses and 100 with names, and gives up on a megabyte of names", () => {
  const list = (length, spell) => Array.from({ length }, (_, i) => spell(`user${i}@corp.test`)).join(", ");
  const named = (address) => `Ana Silva <${address}>`;
  expect(match(corp, list(10_000, String)).answer).toBe("yes");
  expect(match(corp, list(100, named)).answer).toBe("yes");
  expect(match(corp, list(30_000, named)).why).toMatch(/too large/);
});
