// What the forms for a lesson and for homework share.
import type { VNode } from "preact";
import type { HouseRules } from "../../../../games/target-100/house-rules.ts";
import { target100 } from "../../../../games/target-100/referee.ts";
import { useHouseRules } from "../../../parts/use-house-rules.tsx";
import { Check } from "../../../ui/form.tsx";
import { t } from "../../../ui/language.tsx";
import type { FormDraft } from "../../../ui/use-form-draft.ts";

export interface Lesson {
  readonly rules: HouseRules;
  readonly adding: boolean;
}

/** The fields for house rules, and what they now say. That throws, for a form to show, if they are no rules. */
export function useRules(draft: Pick<FormDraft<Lesson>, "values" | "change">): [VNode | undefined, () => HouseRules] {
  const { chosen, form } = useHouseRules(target100(draft.values.rules), undefined, ({ rules }) =>
    draft.change({ rules }),
  );
  function read(): HouseRules {
    if (!chosen.ok) throw new Error(t("Mend the rules first."));
    return chosen.value.rules;
  }
  return [form, read];
}

export function AddingCheck({ draft }: { draft: Pick<FormDraft<Lesson>, "values" | "change"> }): VNode {
  return (
    <Check
      label={t("Pupils do the adding")}
      hint={t("Their answers go into the report.")}
      checked={draft.values.adding}
      onChange={(adding) => draft.change({ adding })}
    />
  );
}
