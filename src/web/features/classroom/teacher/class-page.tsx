import { Ending } from "./ending.tsx";
import "./class-page.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TeacherView, Teaching } from "../../../../api/classes.ts";
import { dayOf } from "../../../../core/days.ts";
import { allOf, named, sentences, type Words } from "../../../../core/message.ts";
import { target100 } from "../../../../games/target-100/referee.ts";
import { type Action, Actions } from "../../../board/actions.tsx";
import { useSettled } from "../../../board/use-settled.ts";
import type { PageProps } from "../../../nav/router.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/confirm.tsx";
import { useTask } from "../../../ui/form.tsx";
import { msg, Say, say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { Alert } from "../../../ui/states.tsx";
import { dateInWords } from "../../../ui/text.tsx";
import { usePause } from "../../../ui/use-pause.ts";
import { today } from "../../../ui/waking.ts";
import { useConnection } from "../shared/connection.ts";
import { BestPlay, BigDie, RealDie, TakeBack, worth } from "../shared/front.tsx";
import { Animal, called } from "../shared/names.tsx";
import { choicesMade, splitInWords } from "../shared/split.ts";
import { ClassMenu } from "./class-menu.tsx";
import { JoinCard, Standings } from "./class-side.tsx";
import { isAwaited, pupilsHere, TeacherConnection } from "./connection.ts";
import { NumberLine } from "./number-line.tsx";
import { PairsProjector } from "./pairs-projector.tsx";
import { SplitBars } from "./split-bars.tsx";
import { UnopenedClass } from "./unopened-class.tsx";
import { Winners } from "./winners.tsx";

const WINNERS_NAMED = 4;
const NEWCOMERS_NAMED = 18;

/** A finished round's totals, with those of pupils who have been removed since. */
function totalsOf({ pupils, removed }: TeacherView): number[] {
  return [...pupils, ...removed].flatMap(({ total }) => total ?? []);
}

function closestInWords(view: TeacherView): Words {
  const { pupils, closest, switches } = view;
  const totals = totalsOf(view);
  if (closest === null) return totals.length > 0 ? msg("Everyone went bust!") : msg("Nobody played this round");
  const winners = totals.filter((total) => total === closest).length;
  if (winners === 0) return msg("The closest was {closest}.", { closest });
  const names = pupils.filter(({ total }) => total === closest).map(({ name }) => named(called(name)));
  if (switches.hideNames || names.length === 0 || winners > WINNERS_NAMED)
    return msg("Closest with {closest}: {winners, plural, one {# pupil} other {# pupils}}", { closest, winners });
  // A pupil may have been removed for their name.
  const others = winners - names.length;
  const unnamed = others > 0 ? [msg("{others, plural, one {# other pupil} other {# other pupils}}", { others })] : [];
  return msg("Closest with {closest}: {names}", { closest, names: allOf([...names, ...unnamed]) });
}

function headline(view: TeacherView): Words {
  switch (view.phase) {
    case "ready": {
      const count = pupilsHere(view).length;
      return count === 0
        ? msg("Waiting for pupils to join…")
        : msg("{count, plural, one {# pupil ready} other {# pupils ready}}", { count });
    }
    case "choosing":
      return worth(view.rules, view.faces.at(-1) ?? 0);
    case "shown":
      return msg("How the class chose");
    case "over":
      return closestInWords(view);
  }
}

function Middle({ view }: { view: TeacherView }): VNode {
  const playing = view.pupils.filter((pupil) => pupil.chosen || isAwaited(view, pupil));
  const chosen = playing.filter((pupil) => pupil.chosen).length;
  if (view.phase === "shown") return <SplitBars view={view} />;
  if (view.phase === "choosing") {
    return (
      <label class="chosen-count">
        <span role="status">{t("{chosen} of {playing} have chosen", { chosen, playing: playing.length })}</span>
        <progress value={chosen} max={Math.max(1, playing.length)} />
      </label>
    );
  }
  return (
    <p class="row keypad roll-call">
      {!view.switches.hideNames &&
        pupilsHere(view)
          .slice(-NEWCOMERS_NAMED)
          .map(({ id, name }) => (
            <bdi key={id} class="tag">
              <Animal name={name} /> {called(name)}
            </bdi>
          ))}
    </p>
  );
}

/** It names nobody, since the class can read it and the newcomer may well be another child. */
function RejoinNotice({ view: { pupils, absent } }: { view: TeacherView }): VNode | null {
  const flagged = [...pupils, ...absent].flatMap(({ id, onRemovedDevice }) => (onRemovedDevice ? id : []));
  const [seen, setSeen] = useState(flagged);
  if (flagged.every((id) => seen.includes(id))) return null;
  return (
    <p class="rejoin-notice" role="status">
      {t("Someone has joined on a removed pupil's device. Your desk shows who.")}
      <Button look="slim" label={t("Got it")} onClick={() => setSeen(flagged)} />
    </p>
  );
}

/** Whether the lesson began on an earlier day. Not once the teacher has taken a step today, since she may be finishing it. */
function useIsOld({ beat, startedAt }: TeacherView): boolean {
  const openedOn = useRef(beat).current;
  const steppedOn = useMemo(() => (beat === openedOn ? 0 : dayOf(new Date())), [beat]);
  return startedAt !== null && Math.max(steppedOn, dayOf(new Date(startedAt))) < today();
}

/** Asks first once anyone has chosen, since their choices go with the roll. */
function Retract({ view: { pupils, faces }, run }: { view: TeacherView; run(): void }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <TakeBack onPress={pupils.some(({ chosen }) => chosen) ? () => setAsking(true) : run} />
      {asking && (
        <Confirm
          question={t("Take the {face} back?", { face: faces.at(-1) ?? 0 })}
          no={t("No, go back")}
          yes={t("Take it back")}
          onNo={() => setAsking(false)}
          onYes={() => [setAsking(false), run()]}
        >
          {t("The choices for it are undone. Enter the right face, and the class chooses again.")}
        </Confirm>
      )}
    </>
  );
}

function Projector({ live, latest }: { live: TeacherConnection; latest: TeacherView }): VNode {
  const { shown: view, tumbling } = useSettled(latest);
  const { phase, beat, rules, faces } = view;
  const game = target100(rules);
  const task = useTask();
  const resultSeen = usePause(phase === "over" && beat, true);
  usePage(t("Class"));
  const act = (command: Teaching): Promise<void> => task.run(() => live.send(command));
  const step = (label: string, name: "roll" | "reveal" | "next-round" | "replay", quiet = false): Action => ({
    label,
    quiet,
    enabled: !task.busy && !tumbling && (phase !== "over" || resultSeen),
    run: () => act({ act: name, beat }),
  });
  useEffect(() => {
    const rolled = phase === "choosing" && msg("The die shows {face}.", { face: faces.at(-1) ?? 0 });
    const split = (phase === "shown" || phase === "over") && splitInWords(view);
    // A headline has no full stop, so it comes last.
    announce(say(sentences(rolled, split, phase !== "shown" && headline(view))));
  }, [beat]);

  const roll = [step(t("Roll Die"), "roll")];
  const actions = {
    ready: roll,
    shown: roll,
    choosing: [step(t("Show the choices"), "reveal")],
    over: [step(t("Start Next Round"), "next-round"), step(t("Replay the same rolls"), "replay", true)],
  }[phase];
  const played = view.round > 1 || phase === "over";
  const { startedAt } = view;
  const isOld = useIsOld(view);

  return (
    <div class="board front fills-screen">
      <div class="board-bar">
        <h1>
          {say(game.title)}{" "}
          <span class="round-name">
            {view.replay
              ? t("Round {round}, with the same rolls", { round: view.round })
              : t("Round {round}", { round: view.round })}
          </span>
        </h1>
        <RejoinNotice view={latest} />
        <ClassMenu view={latest} send={live.send} />
      </div>
      <Alert message={task.error ?? (live.reconnecting && t("Reconnecting… The class is safe."))} />
      {isOld && startedAt && (
        <p class="notice row spread">
          {t("This is the lesson of {date}.", { date: dateInWords(startedAt) })}
          <Button
            look="slim primary"
            label={t("Start today's lesson")}
            onClick={() => act({ act: "next-lesson", beat })}
          />
        </p>
      )}
      {phase === "ready" && !played && <Ending facts={view} onProjector />}
      <div class="front-columns" data-welcome={phase === "ready" && !played}>
        <div class="front-main">
          {phase === "over" ? (
            <div class="stack">
              <Winners view={view}>
                <h2>
                  <Say words={headline(view)} />
                </h2>
              </Winners>
              <NumberLine totals={totalsOf(view)} target={rules.target} />
              <BestPlay rules={rules} faces={faces} />
              <p class="soft">{t("On the last roll, {choices}.", { choices: choicesMade(view) })}</p>
            </div>
          ) : (
            <BigDie game={game} faces={faces} tumbling={tumbling}>
              <h2>
                <Say words={headline(view)} />
              </h2>
              <Middle view={view} />
            </BigDie>
          )}
          <div class="front-controls">
            <Actions actions={actions} />
            {actions === roll && !view.replay && (
              <RealDie game={game} onFace={(face) => act({ act: "roll", beat, face })} />
            )}
            {phase === "choosing" && !view.replay && (
              <Retract key={beat} view={latest} run={() => act({ act: "retract", beat })} />
            )}
          </div>
        </div>
        <div class="stack front-side">
          <JoinCard view={view} />
          {played && <Standings view={view} />}
        </div>
      </div>
    </div>
  );
}

export function ClassPage({ params }: PageProps): VNode {
  const live = useConnection(() => new TeacherConnection(params.id ?? ""));
  usePage(t("Class"));
  const { view } = live;
  if (!view) return <UnopenedClass load={live} />;
  return view.pairs ? (
    <PairsProjector live={live} view={view} pairs={view.pairs} />
  ) : (
    <Projector live={live} latest={view} />
  );
}
