// Some English is stored or sent where a name or a reason would be. It cannot change, so it is recognised here.
import type { Named } from "../../api/fields.ts";
import type { Words } from "../../core/message.ts";
import { strengthOf, titleOfBot } from "../../people/bots.ts";
import { DELETED_NAME, DELETED_PLAYER } from "../../people/kept-names.ts";
import { msg, sayPlainly } from "../ui/language.tsx";

const OPERATOR_REASONS = new Map([
  ["Appointed at the command line.", msg("Appointed at the command line.")],
  ["Claimed the server.", msg("Claimed the server.")],
  [
    "Their appointment gave them no powers. A GM can now appoint them again.",
    msg("Their appointment gave them no powers. A GM can now appoint them again."),
  ],
]);

/** Only for reading. A check or a search goes by the name that the server sent. */
export function shownName({ id, name }: Named): string {
  const strength = strengthOf(id);
  if (strength) return sayPlainly(titleOfBot(strength));
  return name === DELETED_NAME ? sayPlainly(DELETED_PLAYER) : name;
}

/** What a GM typed stays as it is, whatever it says. */
export function shownReason({ gm, reason }: { gm: Named | null; reason: string }): Words {
  return (gm ? undefined : OPERATOR_REASONS.get(reason)) ?? reason;
}
