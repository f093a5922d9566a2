import "./archive.css";
import type { VNode } from "preact";
import type { ArchivedRoll } from "../../api/archive.ts";
import { gameName } from "../online/table-list.tsx";
import { When } from "../ui/text.tsx";

export function RollTable({ rolls }: { rolls: readonly ArchivedRoll[] }): VNode {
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
          <tr key={roll.page}>
            <td>
              <span class="face" data-voided={roll.voided}>
                {roll.face}
              </span>
            </td>
            <td>
              <bdi>{roll.player.name}</bdi> <span class="soft">{roll.dice}</span>{" "}
              {roll.voided && <span class="tag">voided</span>} {roll.auto && <span class="tag">by the clock</span>}
            </td>
            <td>
              <a href={`/tables/${roll.table}`}>
                {gameName(roll)} table {roll.table?.slice(-4)}
              </a>
              , round {roll.round}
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
