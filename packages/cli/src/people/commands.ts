import { Option } from "@commander-js/extra-typings";
import type { Widened } from "@gatehouse/protocol/api/common";
import type { IssuedToken } from "@gatehouse/protocol/api/people";
import type { Person } from "@gatehouse/protocol/people";
import { api } from "../api.ts";
import { command, group, type Parent, REASON_OPTION } from "../command.ts";
import { print, table } from "../output.ts";
import { warn, wideningLines } from "../policy/result.ts";
import { futureTime } from "../values.ts";

const roles = () =>
  new Option("--role <role...>", "what the person may do")
    .choices(["admin", "policy", "approver", "auditor"])
    .makeOptionMandatory();
const GROUPS = ["--group <group...>", "approver groups that the person belongs to"] as const;
const EXPIRES = [
  "--expires <time>",
  "when the token ends, or `never` for an admin (default: in 90 days, or never in place of such a token)",
  (text: string) => (text === "never" ? text : futureTime(text)),
] as const;
const expiryOf = (expires: string | undefined) => (expires === "never" ? null : expires);

function printToken(options: { json?: boolean }, issued: Omit<IssuedToken, keyof Widened> & Partial<Widened>): void {
  if (!options.json) warn(wideningLines(issued));
  print(options, issued, () => [
    `The token of ${issued.name}, shown once, ${issued.expires_at ? `ends ${issued.expires_at}` : "never expires"}:`,
    issued.token,
  ]);
}

export function addPeopleCommands(program: Parent): void {
  const user = group(program, "user", "Manage people and their tokens", "gatehouse user add ana --role approver");

  command(
    user,
    "add <name>",
    "Add a person and print their token",
    "gatehouse user add ana --role approver --group finance",
  )
    .addOption(roles())
    .option(...GROUPS)
    .option(...EXPIRES)
    .option(...REASON_OPTION)
    .action(async (name, options) => {
      const { role, group, expires, reason } = options;
      const body = { name, roles: role, groups: group, expires_at: expiryOf(expires), reason };
      printToken(options, await api("/v1/people/add", { body }));
    });

  command(user, "set <name>", "Replace a person's roles and groups", "gatehouse user set ana --role approver auditor")
    .addOption(roles())
    .option(...GROUPS)
    .option(...REASON_OPTION)
    .action(async (name, options) => {
      const body = { name, roles: options.role, groups: options.group, reason: options.reason };
      const person = await api<Person & Widened>("/v1/people/change", { body });
      const groups = person.groups.length === 0 ? "no group" : `the groups ${person.groups.join(", ")}`;
      print(options, person, () => [
        `${name} has the roles ${person.roles.join(", ")}, and is in ${groups}.`,
        ...wideningLines(person),
      ]);
    });

  command(
    user,
    "token <name>",
    "Give a person a new token and end their old ones and their unspent approvals",
    "gatehouse user token ana --expires 30d",
  )
    .option(...EXPIRES)
    .option(...REASON_OPTION)
    .action(async (name, options) => {
      const { holdsTokenOf, saveToken } = await import("./admin-token.ts");
      const isHomes = await holdsTokenOf(name);
      const body = { name, expires_at: expiryOf(options.expires), reason: options.reason };
      const issued = await api<IssuedToken>("/v1/people/token", { body });
      printToken(options, issued);
      if (isHomes) saveToken(issued.token);
    });

  command(
    user,
    "recover [name]",
    "With the keys in GATEHOUSE_HOME, give `admin` or the named person every role and a new token",
    "gatehouse user recover --reason 'lost the token'",
  )
    .option(...REASON_OPTION)
    .action(async (name = "admin", options) => {
      const { recoverAdmin, saveToken } = await import("./admin-token.ts");
      const token = await recoverAdmin(name, options.reason);
      printToken(options, { name, token, expires_at: null });
      saveToken(token);
    });

  command(user, "remove <name>", "End a person's access at once", "gatehouse user remove ana --reason 'left the team'")
    .option(...REASON_OPTION)
    .action(async (name, options) => {
      const removed = await api("/v1/people/remove", { body: { name, reason: options.reason } });
      print(options, removed, () => `${name} is removed.`);
    });

  command(
    user,
    "readmit <name>",
    "Let a removed person sign in through OIDC again",
    "gatehouse user readmit ana@example.com",
  )
    .option(...REASON_OPTION)
    .action(async (name, options) => {
      const readmitted = await api<Widened>("/v1/people/readmit", { body: { name, reason: options.reason } });
      print(options, readmitted, () => [`${name} may sign in again.`, ...wideningLines(readmitted)]);
    });

  command(user, "list", "List people", "gatehouse user list").action(async (options) => {
    const people = await api<Person[]>("/v1/people");
    const rows = people.map(({ name, roles, groups }) => [name, roles.join(", "), groups.join(", ")]);
    print(options, people, () => table(["NAME", "ROLES", "GROUPS"], rows));
  });
}
