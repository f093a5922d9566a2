import type { VNode } from "preact";
import { named } from "../../../core/message.ts";
import { to } from "../../nav/addresses.ts";
import { hasWayBack, takeWayBack } from "../../nav/come-back.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import { go } from "../../nav/router.ts";
import { post, refreshMe } from "../../net/api.ts";
import { once } from "../../net/idempotency.ts";
import { useMe } from "../../net/me.ts";
import { linkTo } from "../../parts/links.tsx";
import { Field, Form } from "../../ui/form.tsx";
import { rich, t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";

export function SignInPage(): VNode {
  const me = useMe();
  const code = location.hash.slice(1);
  useHoldUpdate(hasWayBack());

  const byLink = (): Promise<unknown> =>
    once(["link", code.slice(0, 8)], (attempt) => post("/sign-in/link", {}, { code, attempt }));

  async function goOn(): Promise<void> {
    const player = await refreshMe();
    go(takeWayBack() ?? to(player?.gm ? "desk" : code && player?.hasPassword ? "account" : "lobby"), true);
  }

  return (
    <Page title={t("Sign in")} narrow>
      <div class="card">
        {me && (
          <p class="notice">
            {rich("You are signed in as {player}. Going on signs that player out of this browser, in every tab.", {
              player: named(me.name),
            })}{" "}
            {!me.hasPassword &&
              rich("They have no password, so only a GM's link could bring them back. <link>Set one first</link>.", {
                link: linkTo(to("account")),
              })}
          </p>
        )}
        {code ? (
          <Form submit={t("Sign in")} onSubmit={() => byLink().then(goOn)}>
            <p>{t("This link signs you in on this device. It works once.")}</p>
          </Form>
        ) : (
          <Form
            submit={t("Sign in")}
            onSubmit={({ name = "", password = "" }) => post("/sign-in", {}, { name, password }).then(goOn)}
            beside={<a href={to("lobby")}>{t("New here? Just type a name and play")}</a>}
          >
            <Field label={t("Name")}>
              <input name="name" required autoComplete="username" dir="auto" />
            </Field>
            <Field
              label={t("Password")}
              hint={t("If you never set one, or have lost it, ask a GM for a sign-in link.")}
            >
              <input name="password" type="password" required autoComplete="current-password" />
            </Field>
          </Form>
        )}
      </div>
    </Page>
  );
}
