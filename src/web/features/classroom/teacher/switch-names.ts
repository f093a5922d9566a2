import { msg } from "../../../ui/language.tsx";

export const CLASS_SWITCHES = {
  locked: msg("Lock the class"),
  hideNames: msg("Hide names on the projector"),
  typedNames: msg("Pupils type their own names"),
  adding: msg("Pupils do the adding"),
  hidePreviews: msg("Hide the buttons' previews"),
} as const;
