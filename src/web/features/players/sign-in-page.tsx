import type { VNode } from "preact";
import type { LinkOwner, Me } from "../../../api/players.ts";
import { named } from "../../../core/message.ts";
import { to } from "../../nav/addresses.ts";
import { hasWayBack, takeWayBack } from "../../nav/come-back.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import { go } from "../../nav/router.ts";
import { type ApiError, post, refreshMe } from "../../net/api.ts";
import { once } from "../../net/idempotency.ts";
import { Retry } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { linkTo } from "../../parts/links.tsx";
import { Field, Form } from "../../ui/form.tsx";
import { rich, t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { Waiting } from "../../ui/states.tsx";
import { useAsked } from "../../ui/use-asked.ts";

/** `hadPassword`: a link has just ended it, so the player is asked for a new one. */
async function goOn(hadPassword = false): Promise<void> {
  const player = await refreshMe();
  go(takeWayBack() ?? to(player?.gm ? "desk" : hadPassword ? "account" : "lobby"), true);
}

function SignedInAlready({ me }: { me: Me }): VNode {
  return (
    <p class="notice">
      {rich("You are signed in as {player}. Going on signs that player out of this browser, in every tab.", {
        player: named(me.name),
      })}{" "}
      {!me.hasPassword &&
        rich("They have no password, so only a GM's link could bring them back. <link>Set one first</link>.", {
          link: linkTo(to("account")),
        })}
    </p>
  );
}

function ByLink({ code }: { code: string }): VNode {
  const me = useMe();
  const spend = (): Promise<unknown> =>
    once(["link", code.slice(0, 8)], (attempt) => post("/sign-in/link", {}, { code, attempt }));
  const lookUp = (): Promise<LinkOwner | undefined> =>
    post("/sign-in/link/lookup", {}, { code }).catch(async (refusal: ApiError) => {
      if (refusal.code !== "link-used") throw refusal;
      // This tab may have used it and lost the answer. If not, this is refused too.
      await spend().then(() => goOn());
      return undefined;
    });
  const { answer: owner, error, askAgain } = useAsked(code, lookUp);
  const failure = error as ApiError | undefined;
  if (failure?.code === "link-used") return <p role="alert">{failure.message}</p>;
  if (failure) return <Retry error={failure} retry={askAgain} />;
  if (!owner || me === undefined) return <Waiting />;
  const player = named(owner.name);
  return (
    <>
      {me && me.id !== owner.id && <SignedInAlready me={me} />}
      <Form submit={t("Sign in")} onSubmit={() => spend().then(() => goOn(owner.hasPassword))}>
        <p>
          {owner.invitation
            ? rich("This invitation is for <b>{player}</b>. If that is not you, leave it, and tell a GM.", { player })
            : rich("This link is for <b>{player}</b>. If that is not you, leave it, and tell a GM.", { player })}
        </p>
        <p>
          {t("This link signs you in on this device. It works once.")}{" "}
          {!owner.invitation && t("Every other device is signed out.")}{" "}
          {owner.hasPassword && t("Your password stops working, and you can set a new one.")}
        </p>
      </Form>
    </>
  );
}

function ByPassword(): VNode {
  const me = useMe();
  return (
    <>
      {me && <SignedInAlready me={me} />}
      <Form
        submit={t("Sign in")}
        onSubmit={({ name = "", password = "" }) => post("/sign-in", {}, { name, password }).then(() => goOn())}
        beside={<a href={to("lobby")}>{t("New here? Just type a name and play")}</a>}
      >
        <Field label={t("Name")}>
          <input name="name" required autoComplete="username" dir="auto" />
        </Field>
        <Field label={t("Password")} hint={t("If you never set one, or have lost it, ask a GM for a sign-in link.")}>
          <input name="password" type="password" required autoComplete="current-password" />
        </Field>
      </Form>
    </>
  );
}

export function SignInPage(): VNode {
  const code = location.hash.slice(1);
  useHoldUpdate(hasWayBack());
  return (
    <Page title={t("Sign in")} narrow>
      <div class="card">{code ? <ByLink key={code} code={code} /> : <ByPassword />}</div>
    </Page>
  );
}
