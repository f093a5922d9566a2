import type { VNode } from "preact";
import type { GmLog } from "../../../api/gm.ts";
import { Paged } from "../../net/paged.tsx";
import { ArchiveNav } from "../../parts/archive-nav.tsx";
import { PlayerLink } from "../../parts/player-link.tsx";
import { usePage } from "../../ui/page.ts";
import { When } from "../../ui/text.tsx";

type Entry = GmLog["entries"][number];

function deed({ act, amount }: Entry): string {
  const deeds: Record<string, string> = {
    voided: `voided round ${amount}`,
    substituted: "seated the substitute",
    adjusted: `${(amount ?? 0) > 0 ? "raised" : "lowered"} by ${Math.abs(amount ?? 0)} the level of`,
    appointed: "appointed as GM",
    "removed-gm": "removed as GM",
    "issued-link": "issued a sign-in link for",
    "hid-label": `hid the label of roll ${amount} by`,
    "auto-approval-on": "turned automatic approval on",
    "auto-approval-off": "turned automatic approval off",
  };
  return deeds[act] ?? (/^(approved|declined|paused|resumed|cancelled)$/.test(act) ? `${act} the game` : act);
}

export function LogPage(): VNode {
  usePage("GMs' log");
  return (
    <div class="page">
      <h1>GMs' log</h1>
      <ArchiveNav />
      <p>Everything that a GM does is listed here for anyone to read. No GM can set, delete or redo a roll.</p>
      <section class="card">
        <Paged path="/gm/log" items={(page: GmLog) => page.entries} empty="No GM has done anything yet.">
          {(entries) => (
            <ul class="list">
              {entries.map((entry) => (
                <li key={entry.id}>
                  {entry.gm ? <PlayerLink player={entry.gm} /> : "The server's operator"} {deed(entry)}{" "}
                  {entry.player && <PlayerLink player={entry.player} />}{" "}
                  {entry.replaced && (
                    <>
                      in place of <PlayerLink player={entry.replaced} />{" "}
                    </>
                  )}
                  {entry.table && (
                    <>
                      at <a href={`/tables/${entry.table}/replay`}>table {entry.table.slice(-4)}</a>
                    </>
                  )}
                  <p dir="auto">{entry.reason}</p>
                  <p class="soft small">
                    <When time={entry.at} />
                  </p>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </section>
    </div>
  );
}
