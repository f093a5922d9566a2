import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { message } from "../../../../core/message.ts";
import { say, t } from "../../../ui/language.tsx";
import { siteKind } from "../../../ui/site.ts";

/** Until the server has said, a class is offered, and an attempt tells what is wrong. */
export const mayStart = signal(true);

export function NoNewClass(): VNode {
  return (
    <>
      <p>{say(siteKind() === "community" ? message("no-new-classes") : message("not-invited"))}</p>
      <p class="soft">
        {t(
          "Have classes here already? Open your teacher's key in this browser, or ask for a link in place of a lost key.",
        )}
      </p>
    </>
  );
}
