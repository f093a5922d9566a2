import type { VNode } from "preact";
import { takeWayBack } from "../../nav/come-back.ts";
import { go } from "../../nav/router.ts";
import { post, refreshMe } from "../../net/api.ts";
import { useMe } from "../../net/me.ts";
import { Field, Form } from "../../ui/form.tsx";
import { usePage } from "../../ui/page.ts";

export function SignInPage(): VNode {
  const me = useMe();
  const code = location.hash.slice(1);
  usePage("Sign in");

  async function signIn(path: string, body: object): Promise<void> {
    await post(path, body);
    const player = await refreshMe();
    go(takeWayBack() ?? (player?.gm ? "/gm" : code && player?.hasPassword ? "/account" : "/online"), true);
  }

  return (
    <div class="page narrow">
      <h1>Sign in</h1>
      <div class="card">
        {me && (
          <p class="notice">
            You are signed in as <bdi>{me.name}</bdi>. Going on signs that player out of this browser, in every tab.{" "}
            {!me.hasPassword && (
              <>
                They have no password, so only a GM's link could bring them back. <a href="/account">Set one first</a>.
              </>
            )}
          </p>
        )}
        {code ? (
          <Form submit="Sign in" onSubmit={() => signIn("/sign-in/link", { code })}>
            <p>This link signs you in on this device. It works once.</p>
          </Form>
        ) : (
          <Form
            submit="Sign in"
            onSubmit={(fields) => signIn("/sign-in", fields)}
            beside={<a href="/online">New here? Just type a name and play</a>}
          >
            <Field label="Name">
              <input name="name" required autoComplete="username" dir="auto" />
            </Field>
            <Field label="Password" hint="If you never set one, or have lost it, ask a GM for a sign-in link.">
              <input name="password" type="password" required autoComplete="current-password" />
            </Field>
          </Form>
        )}
      </div>
    </div>
  );
}
