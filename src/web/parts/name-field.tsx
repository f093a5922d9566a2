import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { named } from "../../core/message.ts";
import { makeNickname, nicknameInWords } from "../../people/nicknames.ts";
import { player } from "../device/device.ts";
import { isGuest, isSomebody } from "../device/guests.ts";
import { shownPerson } from "../device/shown-name.ts";
import { to } from "../nav/addresses.ts";
import { comeBackTo } from "../nav/come-back.ts";
import { NEEDS_COOKIES, post, refreshMe } from "../net/api.ts";
import { once } from "../net/idempotency.ts";
import { cookie, known } from "../net/known.ts";
import { Button } from "../ui/button.tsx";
import { type Fields, TextField } from "../ui/form.tsx";
import { rich, say, sayPlainly, t } from "../ui/language.tsx";
import { site } from "../ui/site.ts";
import { useDraft } from "../ui/use-draft.ts";
import { forgetEndedJoinRequest } from "./join-request.tsx";
import { linkTo } from "./links.tsx";
import { Suspended } from "./suspended.tsx";

/** Asks for a name within a form, unless someone is signed in. The form then calls `ensurePlayer`. */
export function NameField(): VNode {
  const [name, setName] = useDraft(`name ${cookie.value}`);
  const isKnown = known.value !== null;
  useEffect(() => void (isKnown && name && setName("")), [isKnown]);
  if (isKnown) return <Suspended />;
  const comeBack = (): void => comeBackTo(location.pathname + location.search + location.hash);
  if (site.value.invitationOnly)
    return (
      <p class="notice">
        {t("This site is by invitation only. Open the link that a GM sent you.")}{" "}
        <a href={to("signIn")} onClick={comeBack}>
          {t("I have played here before")}
        </a>
      </p>
    );
  return (
    <>
      <TextField
        label={t("Your name")}
        hint={
          site.value.kind === "school"
            ? t("Anyone with your table's link can see this name, so a made-up one is best.")
            : t("Anyone can see this name, so a made-up one is best.")
        }
        name="name"
        data-kept
        required
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {isGuest(player.value) && isSomebody(player.value) && (
        <p class="soft small">
          {rich(
            "What {guest} has played here takes this name too. If that was not you, <link>add yourself</link> first.",
            {
              guest: named(shownPerson(player.value)),
              link: linkTo(to("progress")),
            },
          )}
        </p>
      )}
      <div class="row">
        <Button
          look="slim"
          label={t("Make one up for me")}
          onClick={() => setName(sayPlainly(nicknameInWords(makeNickname(Math.random))))}
        />
        <a class="small" href={to("signIn")} onClick={comeBack}>
          {t("I have played here before")}
        </a>
      </div>
    </>
  );
}

export async function ensurePlayer({ name }: Fields): Promise<void> {
  // Another tab may have signed in meanwhile, and a new player would take over its cookie.
  const shown = known.value?.id;
  const me = await refreshMe();
  if (me && me.id !== shown)
    throw new Error(
      t("{player} has signed in on this browser. Press again to go on as them.", { player: named(me.name) }),
    );
  if (me) return;
  if (name === undefined && site.value.invitationOnly) throw new Error(t("Sign in first."));
  if (name === undefined) throw new Error(t("You have been signed out. Type a name to go on."));
  await once(["player", name], (attempt) => post("/players", {}, { name, attempt }));
  if (!(await refreshMe(true))) throw new Error(say(NEEDS_COOKIES));
  forgetEndedJoinRequest();
}
