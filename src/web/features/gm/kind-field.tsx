import "./gm.css";
import type { VNode } from "preact";
import { SITE_KINDS, type SiteKind } from "../../../people/site-kinds.ts";
import { msg, say, t } from "../../ui/language.tsx";

const KINDS = {
  open: [msg("Anyone"), msg("Both games, a public lobby, and classes for any teacher.")],
  school: [
    msg("A school"),
    msg("Target 100, and classes for the teachers whom you invite. No lobby, public profiles, archive or talk."),
  ],
  community: [msg("A community"), msg("Opens on its tables, its season and its DarkhoundJacks. No new classes.")],
} as const;

export function KindField({ value, onChange }: { value: SiteKind; onChange(kind: SiteKind): void }): VNode {
  return (
    <fieldset class="kinds">
      <legend>{t("Whom is this site for?")}</legend>
      {SITE_KINDS.map((kind) => (
        <label key={kind} class="check">
          <input type="radio" name="kind" checked={kind === value} onChange={() => onChange(kind)} />
          <span>
            <b>{say(KINDS[kind][0])}</b> <small>{say(KINDS[kind][1])}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
