import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Me } from "../../../api/players.ts";
import { named } from "../../../core/message.ts";
import { DELETED_PLAYER } from "../../../people/kept-names.ts";
import { dropAccountName } from "../../device/accounts.ts";
import { changeDevice, personOf, player } from "../../device/device.ts";
import { to } from "../../nav/addresses.ts";
import { go } from "../../nav/router.ts";
import { post, refreshMe } from "../../net/api.ts";
import { setKnown } from "../../net/known.ts";
import { useMe } from "../../net/me.ts";
import { PlayerLink } from "../../parts/links.tsx";
import { NotifyMe } from "../../parts/notify-me.tsx";
import { siteMood } from "../../parts/site-mood.ts";
import { Field } from "../../ui/field.tsx";
import { Check, type Fields, Form } from "../../ui/form.tsx";
import { rich, t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { Waiting } from "../../ui/states.tsx";
import { HolidayCard } from "./holiday-card.tsx";
import { SignInPage } from "./sign-in-page.tsx";

function signedOut(): void {
  go(to("home"));
  setKnown(null);
  changeDevice((draft) => dropAccountName(draft, player.value.id));
}

function deleted(): void {
  changeDevice((draft) => Object.assign(personOf(draft, player.value.id) ?? {}, { online: undefined }));
  signedOut();
}

/** Also after a refusal, since a password may have been set in another tab and the forms must then ask for it. */
function lookAgain(): Promise<unknown> {
  return refreshMe().catch(() => {});
}

async function deleteAccount({ current }: Fields): Promise<void> {
  await post("/me/deletion", {}, { current }).then(deleted, async (error) => {
    await lookAgain();
    throw error;
  });
}

function Account({ me }: { me: Me }): VNode {
  const [saved, setSaved] = useState(false);

  async function savePassword({ password = "", current }: Fields, form: HTMLFormElement): Promise<void> {
    setSaved(false);
    await post("/me/password", {}, { password, current }).finally(lookAgain);
    form.reset();
    setSaved(true);
  }

  const currentPassword = (label: string): VNode | false =>
    me.hasPassword && (
      <Field label={label} hint={t("If you have lost it, ask a GM for a sign-in link.")}>
        <input name="current" type="password" required autoComplete="current-password" />
      </Field>
    );

  return (
    <Page title={t("My account")} mood={siteMood()} narrow>
      <p>{rich("You play as {player}.", { player: <PlayerLink player={me} /> })}</p>
      <div class="row">
        <NotifyMe label={t("Notify me on my turn")} />
      </div>
      <HolidayCard />
      <section class="card">
        <h2>{t("Password")}</h2>
        <Form submit={t("Save the password")} onSubmit={savePassword}>
          <input hidden readOnly autoComplete="username" value={me.name} />
          {currentPassword(t("Current password"))}
          <Field
            label={t("New password")}
            hint={
              me.hasPassword
                ? t("At least 8 characters. Changing it signs you out elsewhere.")
                : t("At least 8 characters. You need one only to sign in on another device.")
            }
          >
            <input name="password" type="password" required minLength={8} autoComplete="new-password" />
          </Field>
          <p class="good" role="status">
            {saved && t("Saved. You can now sign in on any device.")}
          </p>
        </Form>
      </section>
      <section class="card">
        <h2>{t("Sign out")}</h2>
        <Form
          submit={t("Sign out")}
          tone=""
          onSubmit={({ everywhere }) => post(everywhere ? "/sign-out/everywhere" : "/sign-out", {}).then(signedOut)}
        >
          {!me.hasPassword && (
            <p class="notice">{t("You have no password, so only a GM's link could bring you back.")}</p>
          )}
          <Check name="everywhere" label={t("Sign out everywhere")} />
        </Form>
      </section>
      <details class="card">
        <summary>{t("Delete my account")}</summary>
        <Form submit={t("Delete it for good")} tone="danger" onSubmit={deleteAccount}>
          <p>
            {rich(
              'The name {player} and your table talk are removed, and you resign any game in play. Your rolls and their labels stay in the archive under "{deleted}", so that others can still check their games.',
              { player: named(me.name), deleted: DELETED_PLAYER },
            )}
          </p>
          {currentPassword(t("Password"))}
        </Form>
      </details>
    </Page>
  );
}

export function AccountPage(): VNode {
  const me = useMe();
  if (me === undefined) return <Waiting />;
  // Nothing typed or opened for one player is left ready for the next.
  return me ? <Account key={me.id} me={me} /> : <SignInPage />;
}
