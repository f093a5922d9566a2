import "./sheet.css";
import { range } from "../../../../core/lists.ts";
import type { Words } from "../../../../core/message.ts";
import { type HouseRules, hundredths } from "../../../../games/target-100/house-rules.ts";
import { ROUNDS } from "../../../../games/target-100/position.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { PrintButton } from "../../../parts/print-button.tsx";
import { Square } from "../../../skins/target-100/pictures.tsx";
import { cellValue } from "../../../skins/target-100/pieces.ts";
import { DataTable } from "../../../ui/data-table.tsx";
import { msg, say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { withRules } from "./with-rules.tsx";

const PLACES = [
  msg("Hundredths"),
  msg("Tenths"),
  msg("Ones"),
  msg("Tens"),
  msg("Hundreds"),
  msg("Thousands"),
  msg("10,000s"),
  msg("100,000s"),
  msg("Millions"),
];

/** The columns that a roll's worth can fill, from the left. The ones are always there. */
function placesFor({ faces, multipliers }: HouseRules): Words[] {
  const amounts = multipliers.map(hundredths);
  const lowest = [2, 1].find((place) => amounts.every((amount) => amount % 10 ** place === 0)) ?? 0;
  const highest = Math.max(2, String(Math.max(...faces) * Math.max(...amounts)).length - 1);
  return PLACES.slice(lowest, highest + 1).reverse();
}

export const SheetPage = withRules(({ game }) => {
  const { rules } = game;
  const places = placesFor(rules);
  usePage(t("{game} recording sheet", { game: game.title }));
  return (
    <div class="page prints">
      <div class="row on-screen">
        <PrintButton tone="primary" />
        <p class="soft">{t("It fits one page of A4 or Letter.")}</p>
      </div>
      <div class="sheet">
        <div class="sheet-head">
          <h1>{say(game.title)}</h1>
          <p>{t("Name")}</p>
        </div>
        <p>
          {t("{rules}. Get close, but don't go over! Each small square is {cube}.", {
            rules: describeRules(rules),
            cube: cellValue(rules.target),
          })}
        </p>
        {range(ROUNDS).map((round) => (
          <div key={round} class="sheet-round">
            <DataTable
              dir="ltr"
              heads={[t("Round {round}", { round: round + 1 }), t("Rolled"), ...places.map(say), t("Total")]}
            >
              {range(rules.rolls).map((turn) => (
                <tr key={turn}>
                  <th scope="row">{say(turn + 1)}</th>
                  {range(places.length + 2).map((column) => (
                    <td key={column} />
                  ))}
                </tr>
              ))}
            </DataTable>
            <svg class="hundred-square" viewBox="-1 -1 102 102" aria-hidden="true">
              <Square room={Math.ceil(hundredths(rules.target) / hundredths(cellValue(rules.target)))} />
            </svg>
          </div>
        ))}
      </div>
    </div>
  );
});
