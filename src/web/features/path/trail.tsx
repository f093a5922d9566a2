// The stages as places on a winding trail: three to a row on a phone, and five on a wider screen.
import "./trail.css";
import type { ComponentChildren, VNode } from "preact";
import { range } from "../../../core/lists.ts";
import { currentStage, isBehind, isOpen, isPassed, type Progress } from "../../../learning/progress.ts";
import { STAGES, type Stage } from "../../../learning/stages.ts";
import { firstNameOfBot } from "../../../people/bots.ts";
import { to } from "../../nav/addresses.ts";
import { Emblem, type Picture } from "../../parts/emblem.tsx";
import { STAGE_NAMES } from "../../parts/stage-names.ts";
import { Icon } from "../../ui/icon.tsx";
import { say, t } from "../../ui/language.tsx";
import { stagePath } from "./acts.ts";
import { STAGE_PICTURES } from "./stage-pictures.ts";

const LAYOUTS = { narrow: 3, wide: 5 };
const PLACES = STAGES.length + 1;

/** Every other row runs back. */
function cellOf(place: number, across: number): { row: number; column: number } {
  const [row, step] = [Math.floor(place / across), place % across];
  return { row, column: row % 2 === 0 ? step : across - 1 - step };
}

/** Through the pictures of the first so many places, with a cell of 100 each way. */
function roadThrough(places: number, across: number): string {
  const bends = range(places).map((place) => {
    const { row, column } = cellOf(place, across);
    const [x, y] = [column * 100 + 50, row * 100 + 34];
    if (place === 0) return `M${x} ${y}`;
    const out = column === 0 ? x - 60 : x + 60;
    const from = cellOf(place - 1, across).column * 100 + 50;
    return place % across === 0
      ? `C${out} ${y - 100} ${out} ${y} ${x} ${y}`
      : `Q${(from + x) / 2} ${y + (place % 2 ? 22 : -22)} ${x} ${y}`;
  });
  return bends.join("");
}

function Road({ layout, reached }: { layout: keyof typeof LAYOUTS; reached: number }): VNode {
  const across = LAYOUTS[layout];
  const viewBox = `0 0 ${across * 100} ${Math.ceil(PLACES / across) * 100}`;
  return (
    <svg class={`road ${layout}`} viewBox={viewBox} preserveAspectRatio="none" aria-hidden="true">
      <path class="verge" d={roadThrough(PLACES, across)} />
      <path class="way" d={roadThrough(PLACES, across)} />
      <path class="walked" d={roadThrough(reached, across)} />
    </svg>
  );
}

interface PlaceProps {
  readonly index: number;
  readonly picture: Picture;
  readonly name: string;
  readonly state: "passed" | "skipped" | "next" | "closed";
  readonly href: string;
  readonly children?: ComponentChildren;
}

function Place({ index, picture, name, state, href, children }: PlaceProps): VNode {
  const areas = Object.entries(LAYOUTS).map(([layout, across]) => {
    const { row, column } = cellOf(index, across);
    return [`--${layout}`, `${row + 1} / ${column + 1}`];
  });
  const said = t("{state, select, passed {passed} skipped {skipped} next {you are here} other {not open yet}}", {
    state,
  });
  const Tag = state === "closed" ? "span" : "a";
  return (
    <li data-state={state} style={Object.fromEntries(areas)}>
      <Tag class="place" href={state === "closed" ? undefined : href} aria-current={state === "next" && "step"}>
        <span class="medal">
          <Emblem picture={picture} />
          <span class="pin" aria-hidden="true">
            {state === "passed" ? (
              <Icon name="star" />
            ) : state === "skipped" ? (
              <Icon name="check" />
            ) : (
              (children ?? say(index + 1))
            )}
          </span>
        </span>
        <b>{name}</b>
        <span class="unseen">: {said}</span>
      </Tag>
    </li>
  );
}

function stateOf(progress: Progress, stage: Stage): PlaceProps["state"] {
  if (isPassed(progress, stage)) return "passed";
  if (isBehind(progress, stage)) return "skipped";
  return isOpen(progress, stage) ? "next" : "closed";
}

export function Trail({ progress }: { progress: Progress }): VNode {
  const current = currentStage(progress);
  const reached = current ? STAGES.indexOf(current) + 1 : PLACES;
  return (
    <div class="trail">
      <svg class="peaks" viewBox="0 0 200 100" aria-hidden="true">
        <path class="far" d="M0 100l52-56 30 30 66-62 52 46v42z" />
        <path class="near" d="M40 100l62-72 50 52 26-24 22 20v24z" />
        <path
          class="snow"
          d="M102 28l19 20-11-3-7 8-7-8-11 3zM148 12l19 17-12-2-7 7-6-7-12 2zM52 44l12 12-8-1-4 5-4-5-7 1z"
        />
        <path class="snow" d="M62 20a7 7 0 0 1 12-5 8 8 0 0 1 15 3 5 5 0 0 1 0 10H62a4 4 0 0 1 0-8" />
      </svg>
      <Road layout="narrow" reached={reached} />
      <Road layout="wide" reached={reached} />
      <ol>
        {STAGES.map((stage, index) => (
          <Place
            key={stage.id}
            index={index}
            picture={STAGE_PICTURES[stage.id]}
            name={say(STAGE_NAMES[stage.id])}
            state={stateOf(progress, stage)}
            href={stagePath(stage)}
          />
        ))}
        <Place
          index={STAGES.length}
          picture={STAGE_PICTURES.oracle}
          name={say(firstNameOfBot("perfect"))}
          state={current ? "closed" : "next"}
          href={to("oracle")}
        >
          <Icon name="crown" />
        </Place>
      </ol>
    </div>
  );
}
