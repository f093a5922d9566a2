import { PlayerLink } from "./player-link.tsx";
import "./archive.css";
import type { VNode } from "preact";
import type { ArchivedRoll } from "../../api/archive.ts";
import { ENDING_LENGTH } from "../../api/archive-filters.ts";
import { When } from "../ui/text.tsx";
import { gameName } from "./table-list.tsx";

export function RollTable({ rolls, current }: { rolls: readonly ArchivedRoll[]; current?: string }): VNode {
  return (
    <table class="rolls">
      <thead>
        <tr>
          <th>Roll</th>
          <th>Who</th>
          <th>Where</th>
          <th>When</th>
        </tr>
      </thead>
      <tbody>
        {rolls.map((roll) => (
          <tr key={roll.page} aria-current={roll.page === current}>
            <td>
              <a
                class="face"
                href={roll.page}
                data-voided={roll.voided}
                aria-label={`${roll.face}: check roll ${roll.number}`}
              >
                {roll.face}
              </a>
            </td>
            <td>
              <PlayerLink player={roll.player} /> <span class="soft">{roll.dice}</span>{" "}
              {roll.voided && <span class="tag">voided</span>} {roll.auto && <span class="tag">by the clock</span>}
            </td>
            <td>
              {roll.table ? (
                <>
                  <a href={`/tables/${roll.table}`}>
                    {gameName(roll)} table {roll.table.slice(-ENDING_LENGTH)}
                  </a>
                  , round&nbsp;{roll.round}
                </>
              ) : (
                <>
                  <span class="soft">Die roller no. {roll.number}</span> <bdi>{roll.label}</bdi>
                  {roll.labelHidden && <span class="tag">label hidden by a GM</span>}
                </>
              )}
            </td>
            <td class="soft small">
              <When time={roll.at} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
