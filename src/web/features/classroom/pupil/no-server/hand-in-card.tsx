// The ways in which a pupil gives their work to their teacher.
import "./hand-in-card.css";
import type { VNode } from "preact";
import { inFull, to, withQuery } from "../../../../nav/addresses.ts";
import { Button } from "../../../../ui/button.tsx";
import { downloadText } from "../../../../ui/download.ts";
import { Field } from "../../../../ui/field.tsx";
import { t } from "../../../../ui/language.tsx";
import { CopyButton, CopyLink, isOnTheWeb, QrCode } from "../../../../ui/share.tsx";
import type { Holder } from "./pupils-device.ts";

/** A denser code cannot be read off a small screen. Only very many wrong answers make one. */
const LONGEST_QR = 1200;

export function HandInCard({ text, holder, code }: { text: string; holder: Holder; code: string }): VNode {
  const path = withQuery(to("classDesk", { id: holder.classCode }), { "hand-in": text });
  const scanned = isOnTheWeb() ? inFull(path) : text;
  return (
    <div class="stack hand-in">
      <div class="row">
        <CopyButton label={t("Copy the hand-in")} text={text} />
        <CopyLink path={path} />
        <Button
          look="slim"
          label={t("Save it as a file")}
          onClick={() => downloadText(`hand-in-${code}-${holder.pupil + 1}.txt`, `${text}\n`, "text/plain")}
        />
      </div>
      {scanned.length <= LONGEST_QR && <QrCode text={scanned} />}
      <Field label={t("My hand-in")} hint={t("It holds your number and your answers, and not your name.")}>
        <textarea
          readOnly
          rows={3}
          dir="ltr"
          translate={false}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
    </div>
  );
}
