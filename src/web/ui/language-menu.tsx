import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGE_NAMES, LANGUAGES, type LanguageName } from "../../words/languages.ts";
import { Icon } from "./icon.tsx";
import { languageName, t } from "./language.tsx";
import { chooseLanguage } from "./language-choice.ts";

/** A globe, which anyone can find on a page that they cannot read. The device's own list opens over it. */
export function LanguageMenu(): VNode {
  const [failed, setFailed] = useState(false);
  const choose = (name: string): Promise<void> => chooseLanguage(name as LanguageName).then((done) => setFailed(!done));
  return (
    <span class="icon-button language-menu">
      <Icon name="globe" />
      <select aria-label={t("Language")} value={languageName()} onChange={(event) => choose(event.currentTarget.value)}>
        {LANGUAGE_NAMES.map((name) => (
          <option key={name} value={name} lang={name} translate={false}>
            {LANGUAGES[name].name}
          </option>
        ))}
      </select>
      {failed && (
        <span role="alert" class="notice bad">
          {t("That language could not be loaded. Check your connection, and reload the page.")}
        </span>
      )}
    </span>
  );
}
