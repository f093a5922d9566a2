import type { VNode } from "preact";
import { named } from "../../../core/message.ts";
import type { Game } from "../../../games/game.ts";
import { changeDevice, choosePlayer, device, type Person, personOf, type Save } from "../../device/device.ts";
import { isGuest, isSomebody } from "../../device/guests.ts";
import { isFinished, saveAt } from "../../device/saves.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { go } from "../../nav/router.ts";
import { AddSomeone, NameYourself } from "../../parts/name-forms.tsx";
import { WhoPlays } from "../../parts/who-plays.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { rich, t } from "../../ui/language.tsx";
import { canTakeSeat, handOver } from "./hand-over.ts";

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly seat: number;
  onClose(): void;
}

export function SeatDialog({ game, save, seat, onClose }: Props): VNode | null {
  const person = personOf(device.value, save.seats[seat]);
  if (!person) return null;
  // A game against the computer is its owner's for good, so another person gets their own.
  const isOwn = person.id === save.owner;
  const canBe = (other: Person): boolean => other !== person && (isOwn || canTakeSeat(game, save, other.id));
  const others = device.value.people.filter((other) => isSomebody(other) && canBe(other));
  const name = named(shownPerson(person));

  function giveTo(id: string): void {
    onClose();
    if (isOwn) {
      choosePlayer(id);
      go(location.href, true);
    } else {
      changeDevice((draft) => {
        const stored = saveAt(draft, save);
        if (stored) handOver(stored, game, seat, id);
      });
    }
  }

  return (
    <Dialog title={t("Who is playing?")} onClose={onClose}>
      {!isGuest(person) && <p class="wraps">{rich("This is the seat of <b>{name}</b>.", { name })}</p>}
      <NameYourself person={person} autofocus={others.length === 0} canBe={canBe} onNamed={onClose} onOther={giveTo} />
      <h3>{t("Give the seat to someone else")}</h3>
      <p class="soft small wraps">
        {isOwn
          ? rich("They get their own game. This one waits for {name}.", { name })
          : !save.moves || isFinished(game, save)
            ? rich("They play the next game. {name} keeps all that was earned.", { name })
            : rich("They play on from here. {name} keeps all that was earned.", { name })}
      </p>
      {others.length > 0 && <WhoPlays people={others} onChoose={giveTo} />}
      <AddSomeone onAdded={giveTo} />
    </Dialog>
  );
}
