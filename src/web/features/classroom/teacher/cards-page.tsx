import "./cards.css";
import type { VNode } from "preact";
import { spacedCode, TYPED_CARD_LENGTH } from "../../../../classroom/codes.ts";
import { inFull, to, withQuery } from "../../../nav/addresses.ts";
import { HAS_SERVER } from "../../../nav/edition.ts";
import type { PageProps } from "../../../nav/router.ts";
import { PrintButton } from "../../../parts/print-button.tsx";
import { t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { isOnTheWeb, LocalOnlyHint, QrCode } from "../../../ui/share.tsx";
import { Animal, called, inOrder } from "../shared/names.tsx";
import { keeper } from "./keeper.ts";
import { PrivatePage } from "./private-page.tsx";
import { useClassData } from "./use-class-data.ts";

/** The card follows a #, so that it is sent to no host. */
function linkOf(id: string, card: string): string {
  return HAS_SERVER ? `${to("pupil", { id })}#${card}` : withQuery(to("join"), { class: id, card });
}

export function CardsPage({ params: { id = "" }, query }: PageProps): VNode {
  const load = useClassData(id, () => keeper.cards(id));
  const answer = load.data;
  usePage(t("Cards"));
  if (!answer) return <keeper.UnopenedClass load={load} />;
  const cards = inOrder(answer.cards).filter((pupil) => !query.has("pupil") || query.get("pupil") === String(pupil.id));
  return (
    <PrivatePage id={id} title={t("Cards")}>
      <div class="stack on-screen">
        <div class="row">
          <PrintButton />
          <p class="soft">
            {cards.length > 0
              ? t("Cut them out. A card lets its pupil be themselves on any device, so each keeps their own.")
              : HAS_SERVER
                ? t("There are no pupils yet. Add them at your desk, or let them join.")
                : t("There are no pupils yet. Add them at your desk.")}
          </p>
        </div>
        {HAS_SERVER && <LocalOnlyHint />}
      </div>
      <ul class="pupil-cards">
        {cards.map(({ id: number, name, label, card }) => (
          <li key={number}>
            <div>
              <h2 class="wraps">
                <Animal name={name} /> <bdi>{called(name)}</bdi>
              </h2>
              {label !== name && <bdi class="wraps">{label}</bdi>}
              {isOnTheWeb() && (
                <p class="wraps small" translate={false}>
                  <span dir="ltr">{location.host + (HAS_SERVER ? to("join") : location.pathname)}</span>
                </p>
              )}
              <dl>
                {HAS_SERVER && (
                  <>
                    <dt>{t("Class code")}</dt>
                    <dd translate={false} dir="ltr">
                      {spacedCode(answer.code)}
                    </dd>
                  </>
                )}
                <dt>{t("My code")}</dt>
                <dd translate={false} dir="ltr">
                  {spacedCode(card.slice(0, TYPED_CARD_LENGTH))}
                </dd>
              </dl>
            </div>
            {isOnTheWeb() && <QrCode text={inFull(linkOf(id, card))} />}
          </li>
        ))}
      </ul>
    </PrivatePage>
  );
}
