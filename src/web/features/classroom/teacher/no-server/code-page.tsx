// Homework's code, for the projector. It shows nothing of the class.
import "./code-page.css";
import type { VNode } from "preact";
import { spacedCode } from "../../../../../classroom/codes.ts";
import { readWorkCode } from "../../../../../classroom/work-code.ts";
import { inFull, to, withQuery } from "../../../../nav/addresses.ts";
import type { PageProps } from "../../../../nav/router.ts";
import { PrintButton } from "../../../../parts/print-button.tsx";
import { t } from "../../../../ui/language.tsx";
import { usePage } from "../../../../ui/page.tsx";
import { isOnTheWeb, QrCode } from "../../../../ui/share.tsx";
import { NotFound } from "../../../../ui/states.tsx";

export function CodePage({ query }: PageProps): VNode {
  const coded = readWorkCode("homework", query.get("work") ?? "");
  usePage(t("Homework"));
  if (!coded.ok) return <NotFound />;
  const { code } = coded.value;
  return (
    <div class="page prints work-code">
      <h1>{t("Homework")}</h1>
      <p>{t("Open Brink, press “{link}”, and type this code.", { link: t("My homework") })}</p>
      <p class="code" translate={false} dir="ltr">
        {spacedCode(code)}
      </p>
      {isOnTheWeb() && (
        <>
          <QrCode text={inFull(withQuery(to("join"), { work: code }))} />
          <p class="wraps" translate={false} dir="ltr">
            {location.host + location.pathname}
          </p>
        </>
      )}
      <div class="row on-screen">
        <PrintButton />
      </div>
    </div>
  );
}
