import type { HistoryEntry } from "@gatehouse/protocol/api/policy";
import { History as Clock } from "lucide-preact";
import { usePages } from "../api/use-pages.ts";
import { Text } from "../text/text.tsx";
import { count } from "../ui/format.ts";
import { Card } from "../ui/layout.tsx";
import { Await, Empty, More } from "../ui/states.tsx";
import { Ago } from "../ui/time.tsx";

const PAGE_VERSIONS = 10;

export function History({ agent }: { agent: string }) {
  const pages = usePages<HistoryEntry[]>("policy/history", { agent, limit: PAGE_VERSIONS }, (page) =>
    page.length < PAGE_VERSIONS ? undefined : { before: page.at(-1)?.policy_version },
  );
  return (
    <Card title="History">
      <Await of={pages}>
        {(loaded) =>
          loaded.flat().length === 0 ? (
            <Empty icon={Clock} title="No changes yet" />
          ) : (
            <ol class="timeline">
              {loaded.flat().map((entry) => (
                <Version key={entry.policy_version} {...entry} />
              ))}
            </ol>
          )
        }
      </Await>
      <More of={pages} />
    </Card>
  );
}

const Version = ({ policy_version, at, actor, reason, command, changes, more }: HistoryEntry) => (
  <li>
    <div class="row">
      <span class="grow">
        <strong>{command}</strong> by {actor}
      </span>
      <span class="quiet">
        version {policy_version} · <Ago time={at} />
      </span>
    </div>
    {reason && (
      <p class="quiet">
        <Text of={reason} />
      </p>
    )}
    <code class="value value-json">
      <Text
        of={changes
          .flatMap(({ subject, lines, widens = [] }) => [
            subject,
            ...[...new Set([...lines, ...widens])].map(
              (line) => `  ${line}${widens.includes(line) ? "  (widens)" : ""}`,
            ),
          ])
          .join("\n")}
        form="json"
      />
    </code>
    {more > 0 && <p class="quiet">And {count(more, "other change")}.</p>}
  </li>
);
