import { type Migration, sql } from "kysely";

export const tasks: Migration = {
  async up(db) {
    await sql`
      -- What belongs to a tree of tasks and must be erasable. Under the top task's id it holds the salted vars, and
      -- under the place of a spend, such as 812.3, the masked payload of the call that set a mark.
      create table governance.task_payloads (id text primary key, body text not null);

      grant select, insert on governance.task_payloads to gatehouse_governance;
    `.execute(db);
  },
};
