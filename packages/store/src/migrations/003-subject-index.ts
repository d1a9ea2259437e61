import { type Migration, sql } from "kysely";

// Every look-up would read the whole list of terms that wait to enter the index, and a page of gates makes a thousand.
export const subjectIndex: Migration = {
  async up(db) {
    await sql`
      alter index governance.events_by_subject set (fastupdate = off);
      select gin_clean_pending_list('governance.events_by_subject');
    `.execute(db);
  },
};
