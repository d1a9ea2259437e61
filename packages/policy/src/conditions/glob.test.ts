import { expect, it } from "vitest";
import { answers, match, refuses, table } from "../testing/match-table.ts";

table(
  { glob: ["/data/résumé/**"] },
  {
    yes: [
      "/data/résumé",
      "/data/résumé/",
      "//data/./résumé//a",
      "/data/résumé/.git/config",
      "/data/résumé/..a/b..",
      "/data/résumé/a\nb/c",
      "/data/résumé/*",
    ],
    maybe: [
      "data/résumé/a",
      "./a",
      "~/a",
      "C:\\data",
      "/data/résumé/../x",
      "/x/..",
      "/DATA/RÉSUMÉ/a",
      "/data/re\u0301sume\u0301/a",
      "/data/réſumé/a",
      "/data",
      "/Data/",
      "/",
      "/data/résumé/a\0",
    ],
    no: ["/data/résumé2/a", "/data/resume/a", "/dat", "/x/data/résumé/a"],
  },
);
table(
  { glob: ["**/.env", "**/*.{pem,key}"] },
  {
    yes: ["/.env", "/a/.b/.env", "/a/.env/", "/a/.env/.", "/a\n/.env", "/a/.pem", "/a/b\n.key"],
    maybe: ["/a/.Env", "/a/b.PEM", "/a/b.\u212aey"],
    no: ["/", "/a", "/a/.envrc", "/a/x.env", "/a/.env/b", "/a/b.pem\n"],
  },
);
table(
  { glob: ["/app/(auth)/?[0-9][!x]/*.ts"] },
  {
    yes: ["/app/(auth)/a1b/c.ts", "/app/(auth)/😀1b/.ts"],
    maybe: ["/app/(auth)"],
    no: ["/app/auth/a1b/c.ts", "/app/(auth)/a1x/c.ts", "/app/(auth)/a1b/c/d.ts"],
  },
);
table({ glob: ["/a/**/b/c/**/d"] }, { yes: ["/a/b/c/d", "/a/b/b/c/x/d"], no: ["/a/b/x/c/d", "/a/b/c", "/a/d"] });
table({ glob: ["/app/\\[id\\]/a b+c$#,-*"] }, { yes: ["/app/[id]/a b+c$#,-1"], no: ["/app/i/a b+c$#,-1"] });
table(
  { glob: ["/a/x\u00a0*", "/b/*.*", "/c/.*", "/d/??"] },
  { yes: ["/a/x\u00a0y", "/b/x.y", "/c/.x", "/d/.x"], no: ["/b/x", "/c/x"] },
);
table({ glob: ["/etc/passwd"] }, { yes: ["/etc/passwd"], maybe: ["/etc"], no: ["/etc/passwd/a", "/etc/passwd-"] });
table({ glob: ["/**"] }, { yes: ["/", "/a/b"], maybe: ["a"] });
refuses("glob", [
  ["*.env", /not absolute/],
  ["~/.ssh/**", /not absolute/],
  ["{/a,b}/**", /not absolute/],
  ["!/a", /not absolute/],
  ["/a/**, /b/**", /several/],
  ["/a/** ", /white space/],
  ["/a/../b", /\.\. step/],
  [`/${"{a,b}".repeat(40)}`, /alternatives/],
]);

it("judges a list of 20,000 paths", () => {
  const paths = Array.from({ length: 20_000 }, (_, i) => `/work/src/module-${i}/index.ts`);
  expect(match({ glob: ["/work/**/*.ts"] }, paths).answer).toBe("yes");
  expect(match({ glob: ["**/.env", "**/*.pem"] }, paths).answer).toBe("no");
});

it("does not backtrack over a long name", () => {
  expect(match({ glob: [`/x/${"*a".repeat(12)}*b`] }, `/x/${"a".repeat(200_000)}`).answer).toBe("no");
});

const inFolder = (dir, x) => ({ $task: { dir }, x });

answers(
  { where: { x: { glob: ["${task.dir}/**/*.{md,txt}"] } } },
  {
    yes: [inFolder("/w/a", "/w/a/b/c.md"), inFolder("/w//a/./", "/w/a/c.txt"), inFolder("/w/[a]*", "/w/[a]*/c.md")],
    no: [
      inFolder("/w/a", "/w/ab/c.md"),
      inFolder("/w/a", "/w/a/c.ts"),
      ...["/w/*", "/**", "/w/{a,b}", "/w/?", "/w/[a]", "/w/\\a"].map((dir) => inFolder(dir, "/w/a/c.md")),
    ],
    maybe: [
      { x: "/w/a/c.md" },
      { $task: {}, x: "/w/a/c.md" },
      ...["/", "//.", "", "w/a", "~", "/w/a/..", "/w\0", 7, null, ["/w"]].map((dir) => inFolder(dir, "/w/a/c.md")),
      inFolder("/w/A", "/w/a/c.md"),
      inFolder("/w/a", "/w/A/c.md"),
      inFolder("/w/a", "/w"),
      inFolder("/w/a", "/w/a/../b/c.md"),
    ],
  },
);
answers(
  { where: { x: { glob: ["${task.dir}", "/tmp/**"] } } },
  { yes: [{ x: "/tmp/a" }, inFolder("/w", "/w")], maybe: [{ x: "/w" }], no: [inFolder("/w", "/w/a")] },
);
refuses("glob", [
  ["${task.dir}*/a", /not a whole folder/],
  ["${task.dir}/../a", /"\$\{task.dir\}\/..\/a" has a \.\. step/],
]);
