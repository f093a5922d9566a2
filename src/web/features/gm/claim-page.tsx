import type { VNode } from "preact";
import { named } from "../../../core/message.ts";
import { to } from "../../nav/addresses.ts";
import { go } from "../../nav/router.ts";
import { post, refreshMe } from "../../net/api.ts";
import { useMe } from "../../net/me.ts";
import { ensurePlayer, NameField } from "../../parts/name-field.tsx";
import { type Fields, Form } from "../../ui/form.tsx";
import { rich, t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { refreshSite, site } from "../../ui/site.ts";
import { useFormDraft } from "../../ui/use-form-draft.ts";
import { KindField } from "./kind-field.tsx";

export function ClaimPage(): VNode {
  const me = useMe();
  const draft = useFormDraft("claim", { kind: site.value.kind ?? "open" });
  const { kind } = draft.values;
  async function claim(fields: Fields): Promise<void> {
    await ensurePlayer(fields);
    await post("/claim", {}, { code: location.hash.slice(1), kind });
    draft.clear();
    await Promise.all([refreshMe(), refreshSite()]);
    go(to("desk"), true);
  }
  return (
    <Page title={t("Become the GM")} mood="ember" narrow>
      <div class="card">
        <Form submit={t("Become the GM")} onSubmit={claim}>
          <p>{t("The GM looks after this site, and steps in when something goes wrong.")}</p>
          {me && <p>{rich("You are signed in as {player}.", { player: named(me.name) })}</p>}
          <NameField />
          <KindField value={kind} onChange={(chosen) => draft.change({ kind: chosen })} />
        </Form>
      </div>
    </Page>
  );
}
