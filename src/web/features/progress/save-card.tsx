import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../../core/message.ts";
import { changeDevice, personOf, player } from "../../device/device.ts";
import { takeCopy } from "../../device/merge.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { inFull, to } from "../../nav/addresses.ts";
import { HAS_SERVER } from "../../nav/edition.ts";
import { known } from "../../net/known.ts";
import { noteSaved, persisted } from "../../parts/save-offer.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { rich, t } from "../../ui/language.tsx";
import { isOnTheWeb, LinkField, LocalOnlyHint, QrCode } from "../../ui/share.tsx";
import { codeOf, fileOf, type PersonFile } from "./person-file.ts";

/** Past this, a phone's camera cannot read the code from another phone's screen. */
const MAX_QR_LENGTH = 2000;

function Link({ file, onClose }: { file: PersonFile; onClose(): void }): VNode {
  // It follows a #, so no server is sent it.
  const url = inFull(`${to("progress")}${HAS_SERVER ? "#" : "?"}person=${codeOf(file)}`);
  return (
    <Dialog title={t("Take it to another device")} onClose={onClose}>
      <p>{t("Open this link there. It holds the copy itself, as it is now.")}</p>
      <LinkField label={t("Link")} url={url} />
      <div class="stack large-qr">
        {url.length > MAX_QR_LENGTH ? (
          <p>{t("There is too much for a QR code. Use the link or the file.")}</p>
        ) : (
          <QrCode text={url} />
        )}
      </div>
      <LocalOnlyHint />
    </Dialog>
  );
}

export function SaveCard(): VNode {
  const [linked, setLinked] = useState<PersonFile | null>(null);
  const person = player.value;
  const file = (): PersonFile => ({
    ...changeDevice((draft) => takeCopy(draft, personOf(draft, person.id) ?? person)),
    online: known.value?.id,
  });

  function save(): void {
    download(`brink-${shownPerson(person).replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.json`, fileOf(file()));
    noteSaved(person.id);
  }

  return (
    <section class="card">
      <h2>{t("Keep a copy")}</h2>
      <p class="wraps">
        {rich(
          "A copy holds what {name} has: badges, levels, progress in learning, settings and games against the computer.",
          {
            name: named(shownPerson(person)),
          },
        )}{" "}
        {!persisted.value && t("This browser may erase them, as Safari does after a week with no visit.")}
      </p>
      <div class="row">
        <Button look="primary" label={t("Save a file")} onClick={save} />
        {isOnTheWeb() && <Button label={t("Link or QR code")} onClick={() => setLinked(file())} />}
      </div>
      {known.value && <p class="soft small">{t("It does not sign you in online. That takes your password.")}</p>}
      {linked && <Link file={linked} onClose={() => setLinked(null)} />}
    </section>
  );
}
