import "./grown-ups.css";
import type { VNode } from "preact";
import { dateOf } from "../../../core/days.ts";
import { at } from "../../../core/lists.ts";
import { commas, named, sentences, type Words } from "../../../core/message.ts";
import { target100 } from "../../../games/target-100/referee.ts";
import { type SkillState, standingOf } from "../../../learning/mastery.ts";
import { ORACLE_LEVELS } from "../../../learning/oracle.ts";
import { currentStage, isBehind, isPassed, type Progress, resultsIn } from "../../../learning/progress.ts";
import { SKILLS, type Skill } from "../../../learning/skills.ts";
import { isTaught, STAGES } from "../../../learning/stages.ts";
import { player } from "../../device/device.ts";
import { isGuest } from "../../device/guests.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import { ChanceMarks } from "../../parts/chance-marks.tsx";
import { Emblem } from "../../parts/emblem.tsx";
import { PrintButton } from "../../parts/print-button.tsx";
import { SKILL_NAMES, STATE_NAMES } from "../../parts/skill-words.ts";
import { STAGE_NAMES } from "../../parts/stage-names.ts";
import { everybody, WhoPlays } from "../../parts/who-plays.tsx";
import { msg, rich, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { dayInWords } from "../../ui/text.tsx";
import { today } from "../../ui/waking.ts";
import { ownProgress } from "./acts.ts";
import { IDEAS } from "./ideas.tsx";
import { MapLink } from "./map-link.tsx";
import { STAGE_PICTURES } from "./stage-pictures.ts";

/** Each with an example, for someone who has not played. */
const CAN: Readonly<Record<Skill, Words>> = {
  "ten-times": msg("Knows that 4 × 10 is 40"),
  ones: msg("Adds ones, as in 23 + 4"),
  tens: msg("Adds tens, as in 23 + 40"),
  carry: msg("Carries, as in 28 + 5"),
  coins: msg("Adds coins of 1, 5 and 10"),
  hundreds: msg("Adds in the hundreds, as in 280 + 50"),
  tenths: msg("Adds tenths, as in {had} + {added}", { had: 2.8, added: 0.5 }),
  "stay-under": msg("Sees when a number would go over the target"),
  "leave-room": msg("Leaves room for the rolls to come"),
  "use-room": msg("Takes the big number when there is room"),
};

/** What has not been taught yet is held against nobody. */
function skillsMet(progress: Progress): { skill: Skill; results: boolean[]; state: SkillState }[] {
  const reached = currentStage(progress) ?? at(STAGES, STAGES.length - 1);
  return SKILLS.filter((skill) => isTaught(reached, skill)).map((skill) => {
    const results = resultsIn(progress.skills[skill]?.marks);
    return { skill, results, state: standingOf(results).state };
  });
}

function Summary({ progress }: { progress: Progress }): VNode {
  const [skills, stage] = [skillsMet(progress), currentStage(progress)];
  const stuck = stage && progress.stages[stage.id]?.stuck;
  const passed = STAGES.filter((each) => isPassed(progress, each)).length;
  const skipped = STAGES.filter((each) => isBehind(progress, each)).length - passed;
  const namesOf = (wanted: SkillState): Words[] =>
    skills.filter(({ state }) => state === wanted).map(({ skill }) => SKILL_NAMES[skill]);
  const [needs, practising] = [namesOf("needs-help"), namesOf("learning")];
  const secure = skills.filter(({ state }) => state === "secure");
  return (
    <section class="card on-screen">
      <p>
        {say(
          sentences(
            msg("Stages passed: {passed} of {all}.", { passed, all: STAGES.length }),
            skipped > 0 && msg("Skipped after a few right answers: {skipped}.", { skipped }),
          ),
        )}
      </p>
      <h2>{t("Can do")}</h2>
      {secure.length === 0 ? (
        <p class="soft">
          {practising.length + needs.length > 0
            ? t("No skill is secure just now.")
            : t("There are too few right answers to say yet.")}
        </p>
      ) : (
        <ul>
          {secure.map(({ skill }) => (
            <li key={skill}>{say(CAN[skill])}</li>
          ))}
        </ul>
      )}
      {practising.length > 0 && (
        <p>{t("Mostly right, and still practising: {skills}.", { skills: commas(practising) })}</p>
      )}
      <h2>{t("What is next")}</h2>
      {stage ? (
        <p>
          <b>{t("{headline}.", { headline: STAGE_NAMES[stage.id] })}</b> {say(IDEAS[stage.id].words)}
        </p>
      ) : (
        <p>
          {t("Oracle's challenge, on close choices. Levels passed: {best} of {all}.", {
            best: progress.oracle?.best ?? 0,
            all: ORACLE_LEVELS,
          })}
        </p>
      )}
      {needs.length > 0 && <p>{t("This is hard just now: {skills}.", { skills: commas(needs) })}</p>}
      {stuck && (
        <p>
          {t("The next round has pictures and smaller numbers, to practise this: {skill}.", {
            skill: SKILL_NAMES[stuck.on],
          })}
        </p>
      )}
      <details>
        <summary>{t("Each skill's latest chances")}</summary>
        <ul class="list">
          {skills.map(({ skill, results, state }) => (
            <li key={skill} class="row spread">
              <span>
                <b>{say(SKILL_NAMES[skill])}</b> <small class="soft">{say(STATE_NAMES[state])}</small>
              </span>
              <ChanceMarks results={results} />
            </li>
          ))}
        </ul>
        <p class="soft small">
          {t(
            "Only first tries count, and not those in a round with extra help. Winning counts for nothing. This way of judging has not been tried in a real class.",
          )}
        </p>
      </details>
      <p class="soft small">
        {t("All of this is kept on this device alone.")}{" "}
        <a href={withQuery(to("progress"), { save: "1" })}>{t("Keep a copy")}</a>
      </p>
    </section>
  );
}

/** It names only what was passed, never what was skipped. */
function Certificate({ progress }: { progress: Progress }): VNode | null {
  const passed = STAGES.filter((stage) => isPassed(progress, stage));
  const best = progress.oracle?.best ?? 0;
  if (passed.length + best === 0) return <p class="soft">{t("A certificate to print comes with the first star.")}</p>;
  return (
    <>
      <div class="row on-screen">
        <PrintButton tone="primary" />
      </div>
      <section class="certificate">
        <p class="kind">{say(target100().title)}</p>
        <h2>{t("Certificate")}</h2>
        <p class="holder wraps">{!isGuest(player.value) && <bdi>{player.value.name}</bdi>}</p>
        <p>{t("has shown the skills of")}</p>
        <ul>
          {passed.map(({ id }) => (
            <li key={id}>
              <Emblem picture={STAGE_PICTURES[id]} /> {say(STAGE_NAMES[id])}
            </li>
          ))}
          {best > 0 && (
            <li>
              <Emblem picture={STAGE_PICTURES.oracle} /> {t("Oracle's level {level}", { level: best })}
            </li>
          )}
        </ul>
        <p>{dayInWords(dateOf(today()))}</p>
      </section>
    </>
  );
}

export function GrownUpsPage(): VNode {
  const [progress, people] = [ownProgress(), everybody()];
  usePage(t("For grown-ups"));
  return (
    <div class="page narrow prints">
      <div class="row spread on-screen">
        <h1 class="wraps">{rich("How {name} is doing", { name: named(shownPerson(player.value)) })}</h1>
        <MapLink />
      </div>
      {people.length > 1 && (
        <div class="on-screen">
          <WhoPlays people={people} />
        </div>
      )}
      <Summary progress={progress} />
      <Certificate progress={progress} />
    </div>
  );
}
