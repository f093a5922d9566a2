import type { VNode } from "preact";
import { LANGUAGE_NAMES, LANGUAGES, type LanguageName } from "../../words/languages.ts";
import { Icon } from "./icon.tsx";
import { languageName, t } from "./language.tsx";
import { chooseLanguage, hasFailed } from "./language-choice.ts";
import { Warning } from "./warning.tsx";

export function LanguageTrouble(): VNode {
  return (
    <div class="warnings">
      {hasFailed.value && (
        <Warning text={t("That language could not be loaded. Check your connection, and reload the page.")} />
      )}
    </div>
  );
}

/** A globe, which anyone can find on a page that they cannot read. The device's own list opens over it. */
export function LanguageMenu(): VNode {
  // Drawn again after a failure, the list goes back to the language on show.
  hasFailed.value;
  return (
    <span class="icon-button language-menu">
      <Icon name="globe" />
      <select
        aria-label={t("Language")}
        value={languageName()}
        onChange={(event) => chooseLanguage(event.currentTarget.value as LanguageName)}
      >
        {LANGUAGE_NAMES.map((name) => (
          <option key={name} value={name} lang={name} translate={false}>
            {LANGUAGES[name].name}
          </option>
        ))}
      </select>
    </span>
  );
}
