import type { VNode } from "preact";
import { allOf, named, type Words } from "../../../core/message.ts";
import { botTitle } from "../../../people/bots.ts";
import { changeDevice, device, personOf, player, type Save } from "../../device/device.ts";
import { gameOf, resume, unfinishedGames } from "../../device/games.ts";
import { botsAt, readMoves } from "../../device/saves.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { gamePath } from "../../nav/links.ts";
import { go } from "../../nav/router.ts";
import { Button } from "../../ui/button.tsx";
import { rich, say, t } from "../../ui/language.tsx";

function Row({ save }: { save: Save }): VNode | null {
  const game = gameOf(save);
  if (!game) return null;
  const kind = /:(computer|practice)$/.exec(save.key)?.[1];
  const names = save.seats.map(
    (id, seat): Words => botTitle(botsAt(save), seat) ?? named(shownPerson(personOf(device.value, id) ?? { name: "" })),
  );
  const { houseRules, choice, narrator, start, title } = game;
  const notes = [
    kind === "practice" && t("Practice"),
    houseRules && choice.rules && say(houseRules.describe(choice.rules)),
    say(narrator.roundName((readMoves(game, save.moves)?.position ?? start).round)),
  ];
  const path = gamePath("play", game, kind ? { [kind]: "1" } : {});
  function goOn(): void {
    changeDevice((draft) => resume(draft, save));
    go(path);
  }
  return (
    <li class="row spread">
      <span class="wraps">
        {rich("<b>{game}</b> with {players}", { game: title, players: allOf(names) })}{" "}
        <span class="soft small">{notes.filter(Boolean).join(" · ")}</span>
      </span>
      <Button look="slim" label={t("Carry on")} onClick={goOn} />
    </li>
  );
}

/** Under any rules, so that no game depends on remembering its link. */
export function UnfinishedGames(): VNode | null {
  const saves = unfinishedGames(device.value, player.value.id);
  return saves.length === 0 ? null : (
    <section class="card">
      <h2>{t("Unfinished games")}</h2>
      <ul class="list">
        {saves.map((save, index) => (
          <Row key={index} save={save} />
        ))}
      </ul>
    </section>
  );
}
