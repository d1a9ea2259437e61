import type { GateGroup } from "@gatehouse/protocol/api/gates";
import { CheckCheck, MousePointerClick, SearchX } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { link, type Route, refineRoute } from "../shell/route.ts";
import { TierBadge } from "../ui/badges.tsx";
import { count, number } from "../ui/format.ts";
import { SearchBox } from "../ui/forms.tsx";
import { Empty, Loading, Problem } from "../ui/states.tsx";
import { TimeLeft } from "../ui/time.tsx";
import { useKeys } from "./keys.ts";
import { inbox } from "./live.ts";
import { GroupReview } from "./review.tsx";

const PAGE_GROUPS = 100;
const isWide = () => matchMedia("(min-width: 1200px)").matches;

export function InboxPage({ query: { agent, action, q } }: Route) {
  const { groups, error } = inbox.useValue();
  const [limit, setLimit] = useState(PAGE_GROUPS);
  const wanted = q?.toLowerCase() ?? "";
  const found = groups?.filter((group) => `${group.agent} ${group.action}`.toLowerCase().includes(wanted)) ?? [];
  const at = found.findIndex((group) => group.agent === agent && group.action === action);
  const linkTo = (group: GateGroup) => link("inbox", { agent: group.agent, action: group.action, q });
  const open = (group: GateGroup | undefined) => group && refineRoute(linkTo(group));

  // Only on the way in: a call that arrives later never opens by itself.
  useLayoutEffect(() => void (agent === undefined && isWide() && open(found[0])), [groups === undefined]);
  useKeys({ n: () => open(found[at + 1]), p: () => open(found[Math.max(at - 1, 0)]) });

  return (
    <div class={agent && action ? "inbox inbox-open" : "inbox"}>
      <section class="groups" aria-label="Waiting calls">
        <header>
          <div class="row">
            <h1>Inbox</h1>
            <span class="live grow" role="status">
              <i class={error || !groups ? "dot tone-warn" : "dot tone-good"} />
              {error ? "Reconnecting" : groups ? "Live" : "Connecting"}
            </span>
            <a href={link("gates")}>History</a>
          </div>
          <SearchBox
            label="Filter by agent or action"
            value={q}
            onSearch={(q) => refineRoute(link("inbox", { agent, action, q }))}
          />
        </header>
        {groups === undefined && !error && <Loading />}
        {groups?.length === 0 && (
          <Empty icon={CheckCheck} title="Nothing is waiting">
            A call that needs a person appears here as soon as an agent makes it.
          </Empty>
        )}
        {groups !== undefined && groups.length > 0 && found.length === 0 && (
          <Empty icon={SearchX} title="No waiting call matches" />
        )}
        <ul>
          {found.slice(0, limit).map((group, index) => (
            <li key={linkTo(group)}>
              <Group group={group} href={linkTo(group)} isOpen={index === at} />
            </li>
          ))}
        </ul>
        {found.length > limit && (
          <div class="more">
            <button type="button" onClick={() => setLimit(limit + PAGE_GROUPS)}>
              Show more of {count(found.length, "group")}
            </button>
          </div>
        )}
        <Problem message={error} />
      </section>
      <div class="opened">
        {agent && action ? (
          <GroupReview key={`${agent} ${action}`} agent={agent} action={action} back={link("inbox", { q })} />
        ) : (
          found.length > 0 && (
            <Empty icon={MousePointerClick} title="Choose a call to review">
              Or press <kbd>n</kbd> for the most urgent.
            </Empty>
          )
        )}
      </div>
    </div>
  );
}

const Group = ({ group, href, isOpen }: { group: GateGroup; href: string; isOpen: boolean }) => (
  <a class="group" href={href} aria-current={isOpen ? "true" : undefined}>
    <code>{group.action}</code>
    <span class="count" title={count(group.count, "call")}>
      {number(group.count)}
    </span>
    <span class="group-agent">{group.agent}</span>
    <span class="group-foot">
      <TierBadge tier={group.tier} brief />
      <TimeLeft until={group.expires_at} />
    </span>
  </a>
);
