import type { VNode } from "preact";
import type { Reported } from "../../../../api/term.ts";
import { named, type Words } from "../../../../core/message.ts";
import { nicknameInWords } from "../../../../people/nicknames.ts";
import type { Speaker } from "../../../../words/speaker.ts";
import { CubeDie } from "../../../skins/target-100/cube-die.tsx";
import { msg } from "../../../ui/language.tsx";
import { Animal } from "../shared/names.tsx";
import { noteWords } from "./note-words.ts";

/** One pupil's note for home. Every word of it comes from `speaker`, and none from the page's own language. */
export function Note({ pupil, speaker }: { pupil: Reported; speaker: Speaker }): VNode {
  const { locale, direction } = speaker.language;
  const say = (words: Words): string => speaker.onScreen(words);
  const name = named(pupil.label ?? speaker.text(nicknameInWords(pupil.name)));
  const { strengths, next, atHome } = noteWords(pupil);
  return (
    <article class="home-note" lang={locale.split("-u-")[0]} dir={direction}>
      <header>
        <Animal name={pupil.name} />
        <div>
          <h2 class="wraps">{say(msg("A note for the family of {name}", { name }))}</h2>
          <p>{new Date().toLocaleDateString(locale, { dateStyle: "long" })}</p>
        </div>
      </header>
      <h3>{say(msg("The game that we play in maths"))}</h3>
      <p>
        {say(
          msg(
            "You roll a die six times. Each time, you choose whether the roll counts as it is or ten times as much: a 4 is worth 4 or 40. You add up as you go, and the closest to 100 without going over wins. In class we sometimes change the numbers.",
          ),
        )}
      </p>
      <h3>{say(msg("What is going well"))}</h3>
      {strengths.map((strength, index) => (
        <p key={index}>{say(strength)}</p>
      ))}
      <h3>{say(msg("One thing to work on"))}</h3>
      <p>{say(next)}</p>
      <div class="at-home">
        <CubeDie face={4} />
        <h3>{say(msg("Five minutes at home"))}</h3>
        <p>{say(atHome)}</p>
      </div>
    </article>
  );
}
