// Which of a pair's devices has their game. A second board would show each total while its sum is being asked.
import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../../../core/message.ts";
import { Button } from "../../../ui/button.tsx";
import { rich, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { Animal, called } from "../shared/names.tsx";
import { PairBoard } from "./pair-board.tsx";
import { SomeoneElse } from "./sign-in-page.tsx";

export function PairGame(props: ComponentProps<typeof PairBoard>): VNode {
  const { playedBy, moves } = props.pair;
  // It holds until the other device moves again.
  const [takenAt, setTakenAt] = useState<string>();
  usePage(t("My class"));
  if (playedBy === null || takenAt === moves) return <PairBoard {...props} />;
  return (
    <div class="page narrow">
      <section class="card handed-in">
        <Animal name={playedBy} />
        <h1 class="wraps">{rich("Play with {name}", { name: named(called(playedBy)) })}</h1>
        <p>{t("Your game is on their screen.")}</p>
        <div class="row">
          <Button label={t("Play on this one instead")} onClick={() => setTakenAt(moves)} />
          {props.signIn.others.length > 0 && <SomeoneElse signIn={props.signIn} />}
        </div>
      </section>
    </div>
  );
}
