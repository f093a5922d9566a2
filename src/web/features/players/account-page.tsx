import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Me } from "../../../api/players.ts";
import { go } from "../../nav/router.ts";
import { post, refreshMe } from "../../net/api.ts";
import { setKnown } from "../../net/known.ts";
import { useMe } from "../../net/me.ts";
import { PlayerLink } from "../../parts/player-link.tsx";
import { Check, Field, type Fields, Form } from "../../ui/form.tsx";
import { usePage } from "../../ui/page.ts";
import { Waiting } from "../../ui/states.tsx";
import { SignInPage } from "./sign-in-page.tsx";

async function leaveBy(path: string): Promise<void> {
  await post(path);
  go("/");
  setKnown(null);
}

function Account({ me }: { me: Me }): VNode {
  const [saved, setSaved] = useState(false);
  usePage("My account");

  async function savePassword({ password, current }: Fields, form: HTMLFormElement): Promise<void> {
    setSaved(false);
    // Also after a refusal, since a link's half hour may have run out and the form must then ask for more.
    await post("/me/password", { password, current }).finally(() => refreshMe().catch(() => {}));
    form.reset();
    setSaved(true);
  }

  return (
    <div class="page narrow">
      <h1>My account</h1>
      <p>
        You play as <PlayerLink player={me} />.
      </p>
      <section class="card">
        <h2>Password</h2>
        <Form submit="Save the password" onSubmit={savePassword}>
          <input hidden readOnly autoComplete="username" value={me.name} />
          {me.asksPassword && (
            <Field label="Current password" hint="If you have lost it, ask a GM for a sign-in link.">
              <input name="current" type="password" required autoComplete="current-password" />
            </Field>
          )}
          <Field
            label="New password"
            hint={`At least 8 characters. ${me.hasPassword ? "Changing it signs you out elsewhere." : "You need one only to sign in on another device."}`}
          >
            <input name="password" type="password" required minLength={8} autoComplete="new-password" />
          </Field>
          <p class="good" role="status">
            {saved && "Saved. You can now sign in on any device."}
          </p>
        </Form>
      </section>
      <section class="card">
        <h2>Sign out</h2>
        <Form
          submit="Sign out"
          tone=""
          onSubmit={({ everywhere }) => leaveBy(everywhere ? "/sign-out/everywhere" : "/sign-out")}
        >
          {!me.hasPassword && <p class="notice">You have no password, so only a GM's link could bring you back.</p>}
          <Check name="everywhere" label="Sign out everywhere" />
        </Form>
      </section>
      <details class="card">
        <summary>Delete my account</summary>
        <Form submit="Delete it for good" tone="danger" onSubmit={() => leaveBy("/me/deletion")}>
          <p>
            The name <bdi>{me.name}</bdi> is removed, and you resign any game in play. Your rolls and their labels stay
            in the archive under "Deleted player", so that others can still check their games.
          </p>
        </Form>
      </details>
    </div>
  );
}

export function AccountPage(): VNode {
  const me = useMe();
  if (me === undefined) return <Waiting />;
  // Nothing typed or opened for one player is left ready for the next.
  return me ? <Account key={me.id} me={me} /> : <SignInPage />;
}
