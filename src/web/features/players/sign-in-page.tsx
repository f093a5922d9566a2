import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LinkOwner } from "../../../api/players.ts";
import { named } from "../../../core/message.ts";
import { player } from "../../device/device.ts";
import { to } from "../../nav/addresses.ts";
import { hasWayBack, takeWayBack } from "../../nav/come-back.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import { go } from "../../nav/router.ts";
import { type ApiError, post, postAs, refreshMe } from "../../net/api.ts";
import { once } from "../../net/idempotency.ts";
import { cookieOf, seeking } from "../../net/known.ts";
import { Retry } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { forgetEndedJoinRequest, JoinRequestNotice, joinRequest, noteJoinRequest } from "../../parts/join-request.tsx";
import { siteMood } from "../../parts/site-mood.ts";
import { Field } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { rich, t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { site } from "../../ui/site.ts";
import { Waiting } from "../../ui/states.tsx";
import { tabStorage } from "../../ui/storage.ts";
import { useAsked } from "../../ui/use-asked.ts";
import { checkRoomFor, useWhoSignsIn, welcome } from "./who-signs-in.tsx";

/** `hadPassword`: a link has just ended it, so the player is asked for a new one. */
async function goOn(person: string, { name }: { name: string }, hadPassword = false): Promise<void> {
  welcome(person, name);
  const me = await refreshMe(true);
  go(takeWayBack() ?? to(me?.gm ? "desk" : hadPassword ? "account" : "lobby"), true);
  forgetEndedJoinRequest();
}

const SPENT_FOR = "brink:link-for";

async function spend(code: string, person: string, hadPassword?: boolean): Promise<void> {
  checkRoomFor(person);
  tabStorage()?.setItem(SPENT_FOR, person);
  const send = (attempt: string): Promise<{ name: string }> =>
    postAs(cookieOf(person), "/sign-in/link", { code, attempt });
  const session = await once(["link", code.slice(0, 8)], send);
  await goOn(person, session, hadPassword).finally(
    () => joinRequest.value?.code === code && noteJoinRequest(undefined),
  );
}

function LinkForm({ code, owner }: { code: string; owner: LinkOwner }): VNode {
  const [person, who] = useWhoSignsIn(owner);
  const names = { player: named(owner.name) };
  return (
    <Form submit={t("Sign in")} onSubmit={() => spend(code, person, owner.hasPassword)}>
      <p>
        {owner.invitation
          ? rich("This invitation is for <b>{player}</b>. If that is not you, leave it, and tell a GM.", names)
          : rich("This link is for <b>{player}</b>. If that is not you, leave it, and tell a GM.", names)}
      </p>
      <p>
        {t("This link signs you in on this device. It works once.")}{" "}
        {!owner.invitation && t("Every other device is signed out.")}{" "}
        {owner.hasPassword && t("Your password stops working, and you can set a new one.")}
      </p>
      {who}
    </Form>
  );
}

export function ByLink({ code }: { code: string }): VNode {
  const me = useMe();
  const lookUp = (): Promise<LinkOwner | undefined> =>
    post("/sign-in/link/lookup", {}, { code }).catch(async (refusal: ApiError) => {
      if (refusal.code !== "link-used") throw refusal;
      // This tab may have used it and lost the answer. If not, this is refused too.
      await spend(code, tabStorage()?.getItem(SPENT_FOR) ?? player.value.id);
      return undefined;
    });
  const { answer: owner, error, askAgain } = useAsked(code, lookUp);
  const failure = error as ApiError | undefined;
  if (failure?.code === "link-used") return <p role="alert">{failure.message}</p>;
  if (failure) return <Retry error={failure} retry={askAgain} />;
  if (!owner || me === undefined || seeking.value) return <Waiting />;
  return <LinkForm code={code} owner={owner} />;
}

function ByPassword(): VNode {
  useMe();
  const [typed, setTyped] = useState("");
  const [person, who] = useWhoSignsIn({ name: typed.trim() });
  return (
    <Form
      submit={t("Sign in")}
      onSubmit={async ({ name = "", password = "" }) => {
        checkRoomFor(person);
        await goOn(person, await postAs(cookieOf(person), "/sign-in", { name, password }));
      }}
      beside={
        site.value.invitationOnly ? (
          <p>{t("This site is by invitation only. Open the link that a GM sent you.")}</p>
        ) : (
          <a href={to("lobby")}>{t("New here? Just type a name and play")}</a>
        )
      }
    >
      <Field label={t("Name")}>
        <input
          name="name"
          required
          autoComplete="username"
          dir="auto"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <Field label={t("Password")} hint={t("If you never set one, or have lost it, ask a GM for a sign-in link.")}>
        <input name="password" type="password" required autoComplete="current-password" />
      </Field>
      {who}
    </Form>
  );
}

export function SignInPage(): VNode {
  const code = location.hash.slice(1);
  useHoldUpdate(hasWayBack());
  return (
    <Page title={t("Sign in")} mood={siteMood()} narrow>
      {!code && <JoinRequestNotice />}
      <div class="card">{code ? <ByLink key={code} code={code} /> : <ByPassword />}</div>
    </Page>
  );
}
