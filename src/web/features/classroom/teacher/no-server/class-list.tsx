// The Classroom page's card for classes that live on this device.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { HouseRules } from "../../../../../games/target-100/house-rules.ts";
import { to } from "../../../../nav/addresses.ts";
import { go } from "../../../../nav/router.ts";
import { Form, TextField } from "../../../../ui/form.tsx";
import { say, t } from "../../../../ui/language.tsx";
import { useFormDraft } from "../../../../ui/use-form-draft.ts";
import { OpenClassFile } from "./open-file.tsx";
import { classCodes, followOtherTabs, safetyOf, startOwnClass, storedFile } from "./own-classes.ts";

function ClassRow({ id }: { id: string }): VNode | null {
  const file = storedFile(id);
  if (!file) return null;
  if (!file.ok)
    return (
      <li>
        {t("Class {code} cannot be read.", { code: id })} {say(file.error.why)}
      </li>
    );
  const { name, pupils } = file.value.class;
  return (
    <li class="row spread">
      <span class="wraps">
        <a href={to("classDesk", { id })}>
          <bdi>{name}</bdi>
        </a>{" "}
        <span class="soft small">
          {t("{size, plural, =0 {No pupils yet} one {# pupil} other {# pupils}}", {
            size: pupils.filter(({ removed }) => !removed).length,
          })}
        </span>{" "}
        {safetyOf(id) !== "saved" && <span class="tag">{t("Not saved to a file")}</span>}
      </span>
      <a href={to("report", { id })}>{t("Report")}</a>
    </li>
  );
}

export function DeviceClasses({ rules }: { rules: HouseRules }): VNode {
  const draft = useFormDraft("own-class", { name: "" });
  useEffect(followOtherTabs, []);
  function start(): void {
    const id = startOwnClass(draft.values.name, rules);
    draft.clear();
    go(to("classDesk", { id }));
  }
  return (
    <section class="card">
      <h2>{t("My classes")}</h2>
      <ul class="list">
        {classCodes().map((id) => (
          <ClassRow key={id} id={id} />
        ))}
      </ul>
      <p>
        {t(
          "A class lives on this device, with its roster, homework and report. You set work as a code, and pupils hand in their answers as text. Brink sends nothing about a child anywhere.",
        )}
      </p>
      <div class="columns even">
        <Form submit={t("Make a class")} onSubmit={start}>
          <TextField label={t("Name of the class")} required {...draft.field("name")} />
        </Form>
        <OpenClassFile />
      </div>
    </section>
  );
}
