import type { AgentPage, AgentSummary } from "@gatehouse/protocol/api/agents";
import { Bot, SearchX } from "lucide-preact";
import { can } from "../api/session.ts";
import { useApi } from "../api/use-load.ts";
import { link, type Route, refineRoute } from "../shell/route.ts";
import { count } from "../ui/format.ts";
import { SearchBox } from "../ui/forms.tsx";
import { Card, Page } from "../ui/layout.tsx";
import { AgentLink } from "../ui/links.tsx";
import { Await, Empty } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { OneAgent } from "./agent.tsx";
import { FleetNotice, FreezeButton } from "./freeze.tsx";
import { Status, useLastSeen } from "./status.tsx";

const PAGE_AGENTS = 50;

export const AgentsPage = ({ id, query }: Route) =>
  id === undefined ? <AgentList {...query} /> : <OneAgent name={id} />;

function AgentList({ q, after }: Route["query"]) {
  const page = useApi<AgentPage>("agents", { search: q, after, limit: PAGE_AGENTS });
  const { agents = [], total = 0, fleet_frozen } = page.data ?? {};
  return (
    <Page
      title="Agents"
      about="Who may do what, and where each grant comes from."
      tools={fleet_frozen !== undefined && <FreezeButton agent={null} frozen={fleet_frozen} onChange={page.reload} />}
    >
      {fleet_frozen && <FleetNotice />}
      <Card
        tools={
          <>
            <SearchBox label="Search agents" value={q} onSearch={(q) => refineRoute(link("agents", { q }))} />
            <span class="grow quiet end">{page.data && count(total, "agent")}</span>
          </>
        }
      >
        <Await of={page}>{() => <AgentTable agents={agents} isSearch={Boolean(q ?? after)} />}</Await>
        {total > PAGE_AGENTS && (
          <div class="more">
            {after && <a href={link("agents", { q })}>First page</a>}
            {agents.length === PAGE_AGENTS && (
              <a href={link("agents", { q, after: agents.at(-1)?.agent })}>Next page</a>
            )}
          </div>
        )}
      </Card>
    </Page>
  );
}

function AgentTable({ agents, isSearch }: { agents: AgentSummary[]; isSearch: boolean }) {
  const lastSeen = useLastSeen(agents.map(({ agent }) => agent));
  return (
    <Table
      rows={agents}
      end={["Last seen"]}
      empty={
        isSearch ? (
          <Empty icon={SearchX} title="No agent matches" />
        ) : (
          <Empty icon={Bot} title="No agents yet">
            <code>gatehouse apply policy.yaml</code> defines agents, and <code>gatehouse agent enroll</code> gives one a
            key.
          </Empty>
        )
      }
      columns={{
        Agent: ({ agent }) => <AgentLink name={agent} />,
        Status: (agent) => <Status agent={agent} />,
        Roles: ({ roles }) => roles.join(", ") || <span class="quiet">none</span>,
        "Own rules": ({ rules }) => rules,
        ...(can("ledger") && { "Last seen": ({ agent }: AgentSummary) => lastSeen(agent) }),
      }}
    />
  );
}
