import "./pupil-ticks.css";
import type { VNode } from "preact";
import type { Listed } from "../../../../api/term.ts";
import { Check } from "../../../ui/form.tsx";
import { t } from "../../../ui/language.tsx";
import { inOrder, knownAs } from "../shared/names.tsx";

interface Props {
  readonly roster: readonly Listed[];
  readonly ticked: readonly number[];
  onTick(pupil: number, on: boolean): void;
}

/** A box for each pupil who is in the class. */
export function PupilTicks({ roster, ticked, onTick }: Props): VNode {
  return (
    <fieldset class="chosen-pupils">
      <legend class="unseen">{t("Chosen pupils")}</legend>
      {inOrder(roster.filter(({ removed }) => !removed)).map((pupil) => (
        <Check
          key={pupil.id}
          label={knownAs(pupil)}
          checked={ticked.includes(pupil.id)}
          onChange={(on) => onTick(pupil.id, on)}
        />
      ))}
    </fieldset>
  );
}
