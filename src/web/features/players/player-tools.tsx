import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Moderated } from "../../../api/gm.ts";
import type { Profile } from "../../../api/players.ts";
import { plainDigits } from "../../../core/digits.ts";
import { post, refreshMe } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { ActButton } from "../../parts/act-button.tsx";
import { Field, type Fields } from "../../ui/form.tsx";
import { LinkField } from "../../ui/share.tsx";

function readChange(typed: string): number {
  const text = plainDigits(typed).replace(/\s/g, "").replace(/[−–]/, "-");
  if (!/^[+-]?\d+$/.test(text)) throw new Error("Write the change as a whole number, such as 2 or -1.");
  return Number(text);
}

export function PlayerTools({ player, onChange }: { player: Profile; onChange(): void }): VNode {
  const [link, setLink] = useState<string>();
  const isMe = player.id === known.value?.id;
  const act =
    (name: string) =>
    async ({ change, ...fields }: Fields): Promise<void> => {
      const order = { act: name, ...fields, ...(change && { change: readChange(change) }) };
      setLink((await post<Moderated>(`/players/${player.id}/moderation`, order).finally(onChange)).link);
      if (isMe) await refreshMe();
    };

  return (
    <section class="card">
      <h2>GM's tools</h2>
      {/* An act that has landed closes its dialog, even if its answer was lost. */}
      <div class="row" key={[player.level, player.name, player.gm, player.suspended].join()}>
        {!isMe && (
          <ActButton label="Adjust level" onAct={act("adjust-level")}>
            <Field label="Change" hint="Such as 2, or -1.">
              <input name="change" required autoComplete="off" />
            </Field>
          </ActButton>
        )}
        <ActButton label="Rename" onAct={act("rename")}>
          <Field label="New name">
            <input name="name" required autoComplete="off" dir="auto" />
          </Field>
        </ActButton>
        {(isMe || !player.gm) && (
          <ActButton label="Issue a sign-in link" onAct={act("sign-in-link")}>
            <p>
              Whoever opens the link becomes this player, so be sure who is asking. It never carries a GM's powers to
              anyone else.
            </p>
          </ActButton>
        )}
        {!player.gm && (
          <ActButton
            label={player.suspended ? "Reinstate" : "Suspend"}
            onAct={act(player.suspended ? "reinstate" : "suspend")}
          >
            <p>A suspended player can watch, but cannot sit, move or roll.</p>
          </ActButton>
        )}
        <ActButton
          label={player.gm ? "Remove as GM" : "Appoint as GM"}
          onAct={act(player.gm ? "remove-gm" : "appoint")}
        />
      </div>
      {link && <LinkField label="Sign-in link: it works once, within a week" url={link} />}
    </section>
  );
}
