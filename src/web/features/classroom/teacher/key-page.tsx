import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { to } from "../../../nav/addresses.ts";
import { useHoldUpdate } from "../../../nav/hold-update.ts";
import { go, rewrite } from "../../../nav/router.ts";
import { api } from "../../../net/addresses.ts";
import { post } from "../../../net/api.ts";
import { Loaded, useLoad } from "../../../net/load.tsx";
import { Form } from "../../../ui/form.tsx";
import { t } from "../../../ui/language.tsx";
import { Page } from "../../../ui/page.tsx";
import { KeyButton } from "./my-classes.tsx";

export function KeyPage(): VNode {
  const key = useRef(location.hash.slice(1)).current;
  const load = useLoad(api("/classes"));
  // A school's computer keeps its history for the next user.
  useEffect(() => rewrite(to("teachersKey")), []);
  useHoldUpdate(key !== "");
  async function open(): Promise<void> {
    await post("/classes/key", {}, { act: "use", key });
    go(to("teach"), true);
  }
  return (
    <Page title={t("My teacher's key")} narrow>
      <Loaded load={load}>
        {({ classes }) => (
          <div class="card">
            {classes.length > 0 && (
              <div class="notice row">
                {t(
                  "This browser has classes already. If they are under another key, copy that first: this one takes its place.",
                )}
                <KeyButton onForgotten={load.reload} />
              </div>
            )}
            {key ? (
              <Form submit={t("Open my classes here")} onSubmit={open}>
                <p>
                  {t(
                    "This browser will open your classes from now on. On a shared computer, have it forget the key when you finish.",
                  )}
                </p>
              </Form>
            ) : (
              <p>{t("This link has no key in it. Open the whole link again.")}</p>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
