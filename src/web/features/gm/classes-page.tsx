import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HostedClass } from "../../../api/teachers.ts";
import { RECOVERY_LINK_DAYS } from "../../../people/lifetimes.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import type { PageProps } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { post } from "../../net/api.ts";
import { Paged } from "../../net/paged.tsx";
import { ActButton } from "../../parts/act-button.tsx";
import { lastDayInWords } from "../../parts/last-day.ts";
import { msg, say, t } from "../../ui/language.tsx";
import { site } from "../../ui/site.ts";
import { dateInWords } from "../../ui/text.tsx";
import { GmPage } from "./gm-page.tsx";
import { LinkDialog } from "./link-dialog.tsx";
import { sizeInWords } from "./size.ts";
import { TeachersCard } from "./teachers-card.tsx";

const ORDERS = { date: msg("Newest"), size: msg("Largest") };

function Facts({ name, teacher, pupils, bytes, createdAt, expiresAt, lastDay }: HostedClass): VNode {
  return (
    <p class="wraps">
      <b>
        <bdi>{name ?? t("A class with no name")}</bdi>
      </b>{" "}
      {teacher && <bdi class="soft">{teacher}</bdi>}
      <br />
      <span class="soft small">
        {t("{pupils, plural, one {# pupil} other {# pupils}}, {size}. Started {started}, kept until {until}.", {
          pupils,
          size: sizeInWords(bytes),
          started: dateInWords(createdAt),
          until: lastDayInWords({ lastDay, expiresAt }),
        })}
      </span>
    </p>
  );
}

function ClassRow({ facts, onDeleted }: { facts: HostedClass; onDeleted(): void }): VNode {
  const { id } = facts;
  const [link, setLink] = useState<string | null>(null);
  return (
    <li class="row spread">
      <Facts {...facts} />
      <div class="row">
        <ActButton
          label={t("Replace a lost key")}
          about={id}
          onAct={async (reason) => setLink((await post("/gm/classes/:id/recovery", { id }, { reason })).link)}
        >
          <Facts {...facts} />
          <p>
            {t(
              "You get a link that opens all of this teacher's classes, so be sure who is asking. Using it ends the old key, and the teacher sees that it was made.",
            )}
          </p>
        </ActButton>
        <ActButton
          label={t("Delete this class")}
          about={id}
          onAct={(reason) => post("/gm/classes/:id/deletion", { id }, { reason }).then(onDeleted)}
        >
          <Facts {...facts} />
          <p>{t("Its names and results go for good.")}</p>
        </ActButton>
      </div>
      {link && (
        <LinkDialog link={link} onClose={() => setLink(null)}>
          {t("Send this link to the class's teacher alone. It works once, within {days} days.", {
            days: RECOVERY_LINK_DAYS,
          })}
        </LinkDialog>
      )}
    </li>
  );
}

export function HostedClassesPage({ query }: PageProps): VNode {
  const by = query.get("by") === "size" ? "size" : "date";
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const { kind, invitationOnly } = site.value;
  return (
    <GmPage title={t("Classes")}>
      <section class="card">
        <div class="row spread">
          <p class="soft">{t("You see no pupil's name or work here.")}</p>
          <nav class="row tabs" aria-label={t("Order")}>
            {(["date", "size"] as const).map((order) => (
              <a key={order} href={withQuery(to("hostedClasses"), { by: order })} aria-current={order === by && "page"}>
                {say(ORDERS[order])}
              </a>
            ))}
          </nav>
        </div>
        <Paged path={api("/gm/classes", { by })} items={(page) => page.classes} empty={t("This site has no classes.")}>
          {(classes) => (
            <ul class="list hosted">
              {classes
                .filter(({ id }) => !deleted.includes(id))
                .map((facts) => (
                  <ClassRow key={facts.id} facts={facts} onDeleted={() => setDeleted((old) => [...old, facts.id])} />
                ))}
            </ul>
          )}
        </Paged>
      </section>
      {(kind === "school" || (kind === "open" && invitationOnly)) && <TeachersCard />}
    </GmPage>
  );
}
