// Pairing the class, from the desk.
import type { VNode } from "preact";
import type { TeacherView } from "../../../../api/classes.ts";
import type { ClassDesk } from "../../../../api/term.ts";
import { levelOf, type Matching, pairUp } from "../../../../classroom/pairing.ts";
import { at } from "../../../../core/lists.ts";
import { message } from "../../../../core/message.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { SelectField } from "../../../ui/field.tsx";
import { Form } from "../../../ui/form.tsx";
import { say, t } from "../../../ui/language.tsx";
import { randomWord } from "../../../ui/random.ts";
import { type FormDraft, useFormDraft } from "../../../ui/use-form-draft.ts";
import { pupilsHere, type Send } from "./connection.ts";
import { keeper } from "./keeper.ts";
import { PupilTicks } from "./pupil-ticks.tsx";

interface Pairing {
  readonly matching: Matching;
  /** Pairs whose two pupils are both ticked play on. */
  readonly keeps: boolean;
  /** The ticks that she has changed, by pupil. The rest follow who is here. */
  readonly ticks: Readonly<Record<number, boolean>>;
}

interface Props {
  readonly desk: ClassDesk;
  readonly view: TeacherView;
  readonly send: Send;
}

function PairDialog({ desk, view, send, draft }: Props & { draft: FormDraft<Pairing> }): VNode {
  const { matching, keeps, ticks } = draft.values;
  const before = view.pairs?.map(({ pupils }) => pupils) ?? [];
  const pairWith = (id: number): readonly number[] | undefined => before.find((pair) => pair.includes(id));
  const isHere = (id: number): boolean => pupilsHere(view).some((pupil) => pupil.id === id);
  const roster = desk.roster.filter(({ removed }) => !removed);
  const playing = roster.map(({ id }) => id).filter((id) => ticks[id] ?? (isHere(id) || pairWith(id) !== undefined));

  async function pair(): Promise<void> {
    if (playing.length === 0) throw new Error(say(message("homework.nobody")));
    const kept = before.filter((pair) => keeps && pair.length === 2 && pair.every((id) => playing.includes(id)));
    const levels = new Map((await keeper.report(desk.id)).pupils.map(({ id, skills }) => [id, levelOf(skills)]));
    const candidates = playing
      .filter((id) => !kept.flat().includes(id))
      .map((id) => {
        const own = pairWith(id);
        const partner = own && (own.find((other) => other !== id) ?? at(own, 0));
        return { id, level: levels.get(id) ?? null, isHere: isHere(id), partner };
      });
    const pairs = [...kept.map((pair) => [...pair]), ...pairUp(candidates, matching, randomWord)];
    await send({ act: "pair", beat: view.beat, pairs });
    // One who has left their pair may have left their page open too, and must not be ticked again by that.
    for (const pupil of before.flat())
      if (!playing.includes(pupil) && isHere(pupil)) await send({ act: "leave-out", pupil });
    draft.clear();
  }

  return (
    <Dialog title={keeps ? t("Change who plays") : t("Pair the class")} onClose={draft.clear}>
      <Form submit={t("Make the pairs")} onSubmit={pair}>
        <SelectField
          label={t("Partners")}
          hint={t("From the report's skills. Pupils see only who their partner is.")}
          value={matching}
          onChange={(chosen) => draft.change({ matching: chosen as Matching })}
          options={[
            ["like", t("Of like skill")],
            ["mixed", t("Of mixed skill")],
          ]}
        />
        <p class="soft small">
          {t("Also tick those who are in the room with no device. Each gets a partner who has one.")}
        </p>
        <PupilTicks
          roster={desk.roster}
          ticked={playing}
          onTick={(id, on) => draft.change({ ticks: { ...ticks, [id]: on } })}
        />
        {playing.length % 2 === 1 && <p>{t("The number is odd, so one pupil plays the computer.")}</p>}
        {view.pairs && (
          <b>
            {keeps
              ? t("A pair plays on if both are ticked.")
              : t("New pairs start new games. What has been played stays in the report.")}
          </b>
        )}
      </Form>
    </Dialog>
  );
}

export function PairButtons(props: Props): VNode {
  const { id, pairs } = props.view;
  const draft = useFormDraft<Pairing>(`pairs:${id}`, { matching: "like", keeps: false, ticks: {} });
  const opener = (label: string, keeps: boolean): VNode => (
    <Button
      look={pairs ? "slim" : undefined}
      label={label}
      aria-haspopup="dialog"
      onClick={() => draft.change({ keeps })}
    />
  );
  return (
    <>
      {opener(pairs ? t("Pair again") : t("Pair the class"), false)}
      {pairs && opener(t("Change who plays"), true)}
      {draft.isBegun && <PairDialog {...props} draft={draft} />}
    </>
  );
}
