import { type Migration, sql } from "kysely";

const tables = sql`
  -- What belongs to a tree of tasks and must be erasable. Under the top task's id it holds the salted vars, and
  -- under the place of a spend, such as 812.3, the masked payload of the call that set a mark.
  create table governance.task_payloads (
    id text primary key,
    body text not null,
    stored_at timestamptz not null default now()
  );
  -- The tasks whose vars have been erased. Governance removes each once its end holds on every replica.
  create table governance.tasks_to_end (task text primary key);
  -- Events about tasks are published after they take effect, so the auditor must know how many to wait for.
  create view governance.last_event as select coalesce(max(position), 0) as position from governance.events;

  grant select, insert on governance.task_payloads to gatehouse_governance;
  grant select, delete on governance.tasks_to_end to gatehouse_governance;
  grant select on governance.task_payloads, governance.tasks_to_end, governance.last_event to gatehouse_auditor;
`;

// Like ledger.erase, it takes only the index of an erasure entry, so that nothing can go without one.
const erasure = sql`
  create function ledger.erase_task_payloads(erasure_index bigint) returns void
  language sql security definer set search_path = pg_catalog, pg_temp as $$
    with erasure as materialized (
      select entry::jsonb as fields from ledger.entries
      where block = (select max(first) from ledger.blocks where first <= erasure_index) and index = erasure_index
    ), named as (
      select list, id from erasure, unnest(array['tasks', 'marks']) as list,
        jsonb_array_elements_text(fields -> list) as id
      where fields ->> 'kind' = 'erasure'
    ), erased as (
      delete from governance.task_payloads as payloads using named where payloads.id = named.id returning named.*
    )
    insert into governance.tasks_to_end select id from erased where list = 'tasks' on conflict do nothing
  $$;
  revoke all on function ledger.erase_task_payloads from public;
  grant execute on function ledger.erase_task_payloads to gatehouse_auditor;
`;

export const tasks: Migration = {
  async up(db) {
    for (const step of [tables, erasure]) await step.execute(db);
  },
};
