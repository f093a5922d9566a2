import "./sheet.css";
import { range } from "../../../core/lists.ts";
import { type HouseRules, hundredths } from "../../../games/target-100/house-rules.ts";
import { ROUNDS } from "../../../games/target-100/position.ts";
import { describeRules } from "../../../games/target-100/rule-text.ts";
import { cubeValue, HundredSquare } from "../../skins/target-100/hundred-square.tsx";
import { usePage } from "../../ui/page.ts";
import { withRules } from "./rules-in-link.tsx";

const PLACES = ["Hundredths", "Tenths", "Ones", "Tens", "Hundreds", "Thousands", "10,000s", "100,000s", "Millions"];

/** The columns that a roll's worth can fill, from the left. The ones are always there. */
function placesFor({ faces, multipliers }: HouseRules): string[] {
  const amounts = multipliers.map(hundredths);
  const lowest = [2, 1].find((place) => amounts.every((amount) => amount % 10 ** place === 0)) ?? 0;
  const highest = Math.max(2, String(Math.max(...faces) * Math.max(...amounts)).length - 1);
  return PLACES.slice(lowest, highest + 1).reverse();
}

export const SheetPage = withRules(({ game }) => {
  const { rules } = game;
  const places = placesFor(rules);
  usePage(`${game.name} recording sheet`);
  return (
    <div class="page sheet-page">
      <div class="row">
        <button type="button" class="button primary" onClick={() => print()}>
          Print
        </button>
        <p class="soft">It fits one page of A4 or Letter.</p>
      </div>
      <div class="sheet">
        <div class="sheet-head">
          <h1>{game.name}</h1>
          <p>Name</p>
        </div>
        <p>
          {describeRules(rules)}. Get close, but don't go over! Each small square is {cubeValue(rules.target)}.
        </p>
        {range(ROUNDS).map((round) => (
          <div key={round} class="sheet-round">
            <table>
              <thead>
                <tr>
                  {[`Round ${round + 1}`, "Rolled", ...places, "Total"].map((title) => (
                    <th key={title}>{title}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {range(rules.rolls).map((turn) => (
                  <tr key={turn}>
                    <th scope="row">{turn + 1}</th>
                    {range(places.length + 2).map((column) => (
                      <td key={column} />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
            <HundredSquare total={0} target={rules.target} />
          </div>
        ))}
      </div>
    </div>
  );
});
