import type { VNode } from "preact";
import { go } from "../app/router.ts";
import { post } from "../net/api.ts";
import { refreshMe, useMe } from "../net/me.ts";
import { Form } from "../ui/form.tsx";
import { usePage } from "../ui/page.ts";

export function SignInPage(): VNode {
  const me = useMe();
  const code = location.hash.slice(1);
  usePage("Sign in");

  async function signIn(path: string, body: object): Promise<void> {
    await post(path, body);
    go((await refreshMe())?.gm ? "/gm" : "/online", true);
  }

  return (
    <div class="page narrow">
      <h1>Sign in</h1>
      <div class="card">
        {me && (
          <p class="notice">
            You are signed in as <bdi>{me.name}</bdi>. Going on signs that player out of this browser.
          </p>
        )}
        <Form submit="Sign in" onSubmit={() => signIn("/sign-in/link", { code })}>
          <p>This link signs you in on this device. It works once.</p>
        </Form>
      </div>
    </div>
  );
}
