import { to } from "../../nav/addresses.ts";
import "./progress.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../../core/message.ts";
import { GAMES } from "../../../games/registry.ts";
import { choosePlayer, player } from "../../device/device.ts";
import { isSomebody } from "../../device/guests.ts";
import { shownPerson } from "../../device/shown-name.ts";
import type { PageProps } from "../../nav/router.ts";
import { AddSomeone, NameYourself } from "../../parts/name-forms.tsx";
import { everybody, WhoPlays } from "../../parts/who-plays.tsx";
import { rich, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { GameProgress } from "./game-progress.tsx";
import { LoadCard } from "./load-card.tsx";
import { codeIn } from "./person-file.ts";
import { RemoveButton } from "./remove-button.tsx";
import { SaveCard } from "./save-card.tsx";
import { UnfinishedGames } from "./unfinished.tsx";

export function ProgressPage({ query }: PageProps): VNode {
  const [person, people] = [player.value, everybody()];
  usePage(t("Badges and bests"));
  const [cameForCopies] = useState(() => query.has("save") || codeIn(location.href) !== undefined);
  const copies = (
    <div class="columns">
      <SaveCard />
      <LoadCard />
    </div>
  );
  return (
    <div class="page">
      <h1 class="wraps">{rich("Badges and bests of {name}", { name: named(shownPerson(person)) })}</h1>
      {people.length > 1 && <WhoPlays people={people} />}
      {cameForCopies && copies}
      <div class="columns">
        <NameYourself key={person.id} person={person} onOther={choosePlayer} />
        <AddSomeone onAdded={choosePlayer} />
      </div>
      <UnfinishedGames />
      <div class="columns">
        {GAMES.map((game) => (
          <GameProgress key={game.id} game={game} />
        ))}
      </div>
      {person.path && (
        <p>
          <a href={to("path")}>{t("Learn step by step has its own stars, rivals and badges")}</a>
        </p>
      )}
      {!cameForCopies && copies}
      <div class="row spread">
        <p class="soft small">{t("All of this is kept on this device alone.")}</p>
        {isSomebody(person) && <RemoveButton key={person.id} person={person} />}
      </div>
    </div>
  );
}
