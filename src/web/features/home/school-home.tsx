import "./site-homes.css";
import type { VNode } from "preact";
import { GAMES } from "../../../games/registry.ts";
import { to } from "../../nav/addresses.ts";
import { t } from "../../ui/language.tsx";
import { GameCard, Home } from "./home-page.tsx";

export function SchoolHome(): VNode {
  const games = GAMES.filter(({ audience }) => audience !== "community");
  return (
    <Home title={t("Play and learn")}>
      <div class="stack school-doors">
        <section class="card">
          <h2>{t("For pupils")}</h2>
          <p>{t("Your lesson and your homework are in your class.")}</p>
          <a class="button primary" href={to("join")}>
            {t("Join a class")}
          </a>
        </section>
        <section class="card">
          <h2>{t("For teachers")}</h2>
          <p>{t("Your classes, lessons to teach from, and sheets to print.")}</p>
          <a class="button" href={to("teach")}>
            {t("Open the classroom")}
          </a>
        </section>
      </div>
      {games.map((game) => (
        <GameCard key={game.id} game={game} />
      ))}
    </Home>
  );
}
