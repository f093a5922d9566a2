import "../../../parts/print.css";
import type { ComponentChildren, VNode } from "preact";
import type { ClassFacts } from "../../../../api/term.ts";
import { named, type Words } from "../../../../core/message.ts";
import { pageAt, to } from "../../../nav/addresses.ts";
import { HAS_SERVER } from "../../../nav/edition.ts";
import { route } from "../../../nav/router.ts";
import { msg, say, t } from "../../../ui/language.tsx";
import { keeper } from "./keeper.ts";

const TABS = {
  classDesk: msg("Desk"),
  report: msg("Report"),
  cards: msg("Cards"),
  notes: msg("Notes for home"),
  classroom: msg("Projector"),
};

export function titleOf({ name, code }: Pick<ClassFacts, "name" | "code">): Words {
  return name === null ? msg("Class {code}", { code: named(code) }) : named(name);
}

/** The frame of the pages that are for the teacher's eyes alone. */
export function PrivatePage({
  id,
  title,
  children,
}: {
  id: string;
  title: VNode | string;
  children: ComponentChildren;
}): VNode {
  const shown = pageAt(route.value.url)?.name;
  return (
    <div class="page prints">
      <div class="row spread">
        <h1 class="wraps">{title}</h1>
        <span class="tag wrapping on-screen">{t("Private: not for the projector")}</span>
      </div>
      <nav class="row tabs on-screen" aria-label={t("This class")}>
        {(Object.keys(TABS) as (keyof typeof TABS)[])
          .filter((page) => HAS_SERVER || page !== "classroom")
          .map((page) => (
            <a
              key={page}
              aria-current={page === shown && "page"}
              href={to(page, { id })}
              // A tab of its own, or Back would put this page on the projector.
              target={page === "classroom" ? "_blank" : undefined}
            >
              {say(TABS[page])}
            </a>
          ))}
      </nav>
      {keeper.SavePrompt && <keeper.SavePrompt id={id} />}
      {children}
    </div>
  );
}
