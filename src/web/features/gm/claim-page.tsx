import type { VNode } from "preact";
import { go } from "../../nav/router.ts";
import { post, refreshMe } from "../../net/api.ts";
import { useMe } from "../../net/me.ts";
import { ensurePlayer, NameField } from "../../parts/name-field.tsx";
import { type Fields, Form } from "../../ui/form.tsx";
import { usePage } from "../../ui/page.ts";

async function claim(fields: Fields): Promise<void> {
  await ensurePlayer(fields);
  await post("/claim", { code: location.hash.slice(1) });
  await refreshMe();
  go("/gm", true);
}

export function ClaimPage(): VNode {
  const me = useMe();
  usePage("Become the GM", "ember");
  return (
    <div class="page narrow">
      <h1>Become the GM</h1>
      <div class="card">
        <Form submit="Become the GM" onSubmit={claim}>
          <p>The GM approves games of Darkhound Jack on this server, and steps in when something goes wrong.</p>
          {me && (
            <p>
              You are signed in as <bdi>{me.name}</bdi>.
            </p>
          )}
          <NameField />
        </Form>
      </div>
    </div>
  );
}
