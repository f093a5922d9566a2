// A browser can forget, so a teacher is asked to keep her class in a file too.
import type { VNode } from "preact";
import { Button } from "../../../../ui/button.tsx";
import { t } from "../../../../ui/language.tsx";
import { onePress } from "../../../../ui/one-press.ts";
import { safetyOf, saveClassFile } from "./own-classes.ts";

/** It keeps its place once the class is saved, so nothing moves under the finger. */
export function SavePrompt({ id }: { id: string }): VNode {
  const safety = safetyOf(id);
  // A page is not told whether a download was kept.
  const said = {
    saved: t("Nothing has changed since its file was last downloaded or opened. Check that you have that file."),
    unsaved: t("This class has changes that only this browser has, and a browser can forget."),
    unkept: t("This browser will not keep your class. Save it before you close this page."),
  };
  return (
    <div class={`notice row spread on-screen ${{ saved: "good", unsaved: "", unkept: "bad" }[safety]}`}>
      <span role="status">{said[safety]}</span>
      <Button
        look={safety === "saved" ? "slim" : "slim primary"}
        label={t("Save to a file")}
        onClick={onePress(() => saveClassFile(id))}
      />
    </div>
  );
}
