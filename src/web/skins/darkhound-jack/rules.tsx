import type { VNode } from "preact";
import { addRoll, EMPTY_HAND, type Hand } from "../../../games/darkhound-jack/hand.ts";
import { rich, t } from "../../ui/language.tsx";
import { Rule } from "../rule.tsx";
import { ElevenDie } from "./eleven-die.tsx";
import { HandView } from "./hand-view.tsx";
import { Hound } from "./hound.tsx";

function Example({ seat, rolls, stands }: { seat: number; rolls: number[]; stands?: boolean }): VNode {
  const hand: Hand = rolls.reduce(addRoll, EMPTY_HAND);
  return (
    <div class="seat" data-seat={seat}>
      <HandView hand={stands ? { ...hand, status: "stood" } : hand} />
    </div>
  );
}

export function DarkhoundRules(): VNode {
  return (
    <>
      <Rule title={t("Roll or stand")} picture={<ElevenDie face={7} />}>
        {rich(
          "Three players take turns with a die that shows 1 to 11. On your turn, roll once and add it to your total, or <b>stand</b> and keep your total for the rest of the round. Over 21 is a <b>bust</b>, and loses the round.",
        )}
      </Rule>
      <Rule title={t("Hit 21")} picture={<Hound />}>
        {rich(
          "Exactly 21 is a <b>DarkhoundJack</b>. It wins the round on the spot and raises your Darkhound level by one.",
        )}
      </Rule>
      <section class="card">
        <h2>{t("Two more ways to win a round")}</h2>
        <p>{t("Roll six times and stay under 21. That wins on the spot too, without a level.")}</p>
        <div data-game="darkhound-jack">
          <Example seat={1} rolls={[2, 4, 1, 5, 3, 2]} />
        </div>
        <p>{t("Or have the highest total that stood, once nobody is still rolling.")}</p>
        <div data-game="darkhound-jack">
          <Example seat={2} rolls={[9, 4, 6]} stands />
        </div>
      </section>
      <section class="card">
        <h2>{t("Winning the game")}</h2>
        <p>
          {rich(
            "Three round wins take the game at once. Otherwise the leader after round 5 wins. If the lead is shared, all who share it go to a <b>playoff</b>, and the first to win a round there is the champion.",
          )}
        </p>
      </section>
      <section class="card">
        <h2>{t("Good to know")}</h2>
        <ul>
          <li>{t("You roll at least once before you can stand. Once the others have stopped, you roll on alone.")}</li>
          <li>{t("21 on the sixth roll is a DarkhoundJack.")}</li>
          <li>
            {t(
              "When two have bust, the third still has a turn: stand and take the round, or roll for the level and risk it.",
            )}
          </li>
          <li>
            {t("A shared top total, or everyone bust, is a draw. Nobody wins that round, and it counts as played.")}
          </li>
          <li>
            {t(
              "Short of three wins, all five rounds are played even when the lead is safe: levels are still at stake.",
            )}
          </li>
          <li>{t("After twenty drawn playoff rounds, those in the playoff share the game.")}</li>
          <li>{t("The first player opens round 1. Each round the opening passes to the next player still in.")}</li>
          <li>
            {t(
              "Levels start at 0 and have no cap. Online they are earned only in a game between people that a GM has approved. A game on one device keeps its own levels, on that device.",
            )}
          </li>
          <li>
            {t(
              "If you resign or forfeit, your hand counts as a bust and your round wins no longer count. The others play on, and the last one left wins.",
            )}
          </li>
          <li>{t("The GM approves a game and steps in if something goes wrong, and has no other work.")}</li>
        </ul>
      </section>
    </>
  );
}
