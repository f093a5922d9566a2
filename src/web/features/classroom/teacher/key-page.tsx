import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { allOf, named } from "../../../../core/message.ts";
import { to } from "../../../nav/addresses.ts";
import { useHoldUpdate } from "../../../nav/hold-update.ts";
import { go, type PageProps, rewrite } from "../../../nav/router.ts";
import { api } from "../../../net/addresses.ts";
import { post } from "../../../net/api.ts";
import { once } from "../../../net/idempotency.ts";
import { Loaded, useLoad } from "../../../net/load.tsx";
import { Form } from "../../../ui/form.tsx";
import { msg, say, t } from "../../../ui/language.tsx";
import { Page } from "../../../ui/page.tsx";
import { KeyButton } from "./my-classes.tsx";
import { titleOf } from "./private-page.tsx";

/** A link holds her own key, or is from the host or a colleague. */
const LINKS = {
  key: {
    submit: msg("Open my classes here"),
    about: msg(
      "This browser will open your classes from now on. On a shared computer, have it forget the key when you finish.",
    ),
  },
  invitation: {
    submit: msg("Accept the invitation"),
    about: msg(
      "You are invited to teach here. This browser will hold your teacher's key, which starts and opens your classes. The link works once.",
    ),
  },
  colleague: {
    submit: msg("Add it to my classes"),
    about: msg(
      "A colleague is letting you into one of their classes. It will be listed under My classes in this browser, beside any of your own. The link works once.",
    ),
  },
  recovery: {
    submit: msg("Open my classes here"),
    about: msg(
      "Your classes will open in this browser, and the lost key will stop working. Then save a copy of your teacher's key.",
    ),
  },
};

const CLASSES_NAMED = 3;

export function KeyPage({ query }: PageProps): VNode {
  const [secret, kind] = useRef([
    location.hash.slice(1),
    (["invitation", "recovery", "colleague"] as const).find((name) => query.has(name)) ?? "key",
  ] as const).current;
  const load = useLoad(api("/classes"));
  // A school's computer keeps its history for the next user.
  useEffect(() => rewrite(to("teachersKey")), []);
  useHoldUpdate(secret !== "");
  async function open(): Promise<void> {
    if (kind === "key") await post("/classes/key", {}, { act: "use", key: secret });
    else await once(["teacher"], (attempt) => post("/classes/key", {}, { act: "accept", code: secret, attempt }));
    go(to("teach"), true);
  }
  return (
    <Page title={kind === "colleague" ? t("A colleague's class") : t("My teacher's key")} narrow>
      <Loaded load={load}>
        {({ classes, invitedAs }) => {
          const held = [...(invitedAs ? [named(invitedAs)] : []), ...classes.slice(0, CLASSES_NAMED).map(titleOf)];
          return (
            <div class="card">
              {secret && held.length > 0 && (
                <div class="notice row wraps">
                  {kind === "key"
                    ? t(
                        "This browser has classes already. If they are under another key, copy that first: this one takes its place.",
                      )
                    : t(
                        "This browser holds a teacher's key already: {held}. Go on only if it is yours, since the link joins that key. Otherwise open the link on your own device.",
                        { held: allOf(held) },
                      )}
                  <KeyButton onForgotten={load.reload} />
                </div>
              )}
              {secret ? (
                <Form submit={say(LINKS[kind].submit)} onSubmit={open}>
                  <p>{say(LINKS[kind].about)}</p>
                </Form>
              ) : (
                <p>{t("This link has no key in it. Open the whole link again.")}</p>
              )}
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
