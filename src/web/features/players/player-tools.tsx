import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NewModeration } from "../../../api/gm.ts";
import type { Profile } from "../../../api/players.ts";
import { plainDigits } from "../../../core/digits.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import { post, refreshMe } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { ActButton } from "../../parts/act-button.tsx";
import { PurgeButton } from "../../parts/purge-button.tsx";
import { Field } from "../../ui/field.tsx";
import { TextField } from "../../ui/form.tsx";
import { rich, t } from "../../ui/language.tsx";
import { LinkField } from "../../ui/share.tsx";

const LINK_COMMAND = "npm run brink -- members link NAME";

function readChange(typed: string): number {
  const text = plainDigits(typed).replace(/\s/g, "").replace(/[−–]/, "-");
  if (!/^[+-]?\d+$/.test(text)) throw new Error(t("Write the change as a whole number, such as 2 or -1."));
  return Number(text);
}

export function PlayerTools({ player, onChange }: { player: Profile; onChange(): void }): VNode {
  const [link, setLink] = useState<string>();
  useHoldUpdate(link !== undefined);
  const isMe = player.id === known.value?.id;

  async function moderate(moderation: NewModeration): Promise<void> {
    setLink((await post("/players/:id/moderation", { id: player.id }, moderation).finally(onChange)).link);
    if (isMe) await refreshMe();
  }

  return (
    <section class="card">
      <h2>{t("GM's tools")}</h2>
      {/* An act that has landed closes its dialog, even if its answer was lost. */}
      <div class="row" key={[player.level, player.name, player.gm, player.suspended, player.silenced].join()}>
        {!isMe && (
          <ActButton
            label={t("Adjust level")}
            onAct={(reason, { change = "" }) => moderate({ act: "adjust-level", change: readChange(change), reason })}
          >
            <Field label={t("Change")} hint={t("Such as 2, or -1.")}>
              <input name="change" required autoComplete="off" />
            </Field>
          </ActButton>
        )}
        <ActButton label={t("Rename")} onAct={(reason, { name = "" }) => moderate({ act: "rename", name, reason })}>
          <TextField label={t("New name")} name="name" required />
        </ActButton>
        {!player.everGm && (
          <ActButton label={t("Issue a sign-in link")} onAct={(reason) => moderate({ act: "sign-in-link", reason })}>
            <p>
              {t(
                "Whoever opens the link becomes this player, so be sure who is asking. Their earlier links stop working now, and using this one ends their password and signs them out everywhere else.",
              )}
            </p>
          </ActButton>
        )}
        {!player.gm && (
          <ActButton
            label={player.suspended ? t("Reinstate") : t("Suspend")}
            onAct={(reason) => moderate({ act: player.suspended ? "reinstate" : "suspend", reason })}
          >
            <p>
              {t("A suspended player can watch, but cannot sit, move or roll.")}{" "}
              {!player.suspended &&
                t(
                  "A suspension stops no clock, so pause any game that should wait. They are put out of any tournament, and forfeit its game for good.",
                )}
            </p>
          </ActButton>
        )}
        {!player.gm && <PurgeButton player={player} onPurged={onChange} />}
        {!player.gm && (
          <ActButton
            label={player.silenced ? t("Let them talk again") : t("Silence")}
            onAct={(reason) => moderate({ act: player.silenced ? "unsilence" : "silence", reason })}
          >
            <p>
              {t(
                "A silenced player can play, but cannot write at a table, label a roll, invite anyone or offer a rematch.",
              )}
            </p>
          </ActButton>
        )}
        <ActButton
          label={player.gm ? t("Remove as GM") : t("Appoint as GM")}
          onAct={(reason) => moderate({ act: player.gm ? "remove-gm" : "appoint", reason })}
        >
          <p>
            {player.gm
              ? t("The links and invitations that they issued stop working.")
              : t("If they are waiting to use a sign-in link, let them do that first.")}
          </p>
        </ActButton>
      </div>
      {player.everGm && (
        <p class="soft small">
          {rich("Only whoever runs the server can issue a sign-in link for a GM or a former GM, with {command}.", {
            command: <code dir="ltr">{LINK_COMMAND}</code>,
          })}
        </p>
      )}
      {link && !player.everGm && <LinkField label={t("Sign-in link: it works once, within a week")} url={link} />}
    </section>
  );
}
