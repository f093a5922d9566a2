import "./privacy.css";
import type { VNode } from "preact";
import { named } from "../../../core/message.ts";
import { HAS_SERVER } from "../../nav/edition.ts";
import { PrintButton } from "../../parts/print-button.tsx";
import { rich, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { site } from "../../ui/site.ts";
import { type Section, WITH_NO_SERVER, whatIsKept } from "./what-is-kept.ts";

function Contact(): VNode {
  const { contact } = site.value;
  return (
    <section>
      <h2>{t("Whom to ask")}</h2>
      <p class="wraps">
        {contact
          ? rich("To see, correct or erase anything, ask whoever runs this site: {contact}", {
              contact: named(contact),
            })
          : t("Whoever runs this site has not given a contact yet. Ask the person who sent you here.")}
      </p>
    </section>
  );
}

export function PrivacyPage(): VNode {
  const { kind = "open", name } = site.value;
  const sections: readonly Section[] = HAS_SERVER ? whatIsKept(kind) : WITH_NO_SERVER;
  usePage(t("Privacy"));
  return (
    <div class="page narrow prints privacy">
      <div class="row spread">
        <h1>{t("Privacy")}</h1>
        <span class="on-screen">
          <PrintButton />
        </span>
      </div>
      {HAS_SERVER && (
        <p class="soft wraps">
          {name && (
            <>
              <bdi>{name}</bdi> ·{" "}
            </>
          )}
          <code dir="ltr">{location.host}</code>
        </p>
      )}
      <div class="card">
        {sections.map(({ title, points }, index) => (
          <section key={index}>
            <h2>{say(title)}</h2>
            <ul>
              {points.map((point, place) => (
                <li key={place}>{say(point)}</li>
              ))}
            </ul>
          </section>
        ))}
        {HAS_SERVER && <Contact />}
      </div>
    </div>
  );
}
