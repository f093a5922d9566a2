import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { named } from "../../../core/message.ts";
import { MAX_RECORD_BYTES } from "../../../records/read.ts";
import { verify } from "../../../records/verify.ts";
import { HAS_SERVER } from "../../nav/edition.ts";
import { useHoldUpdate } from "../../nav/hold-update.ts";
import { ArchiveNav } from "../../parts/archive-nav.tsx";
import { FileField } from "../../parts/file-field.tsx";
import { textOf } from "../../parts/file-text.ts";
import { Finding } from "../../parts/proof.tsx";
import { siteMood } from "../../parts/site-mood.ts";
import { Field } from "../../ui/field.tsx";
import { rich, say, t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { site } from "../../ui/site.ts";
import { Alert } from "../../ui/states.tsx";
import { useAsked } from "../../ui/use-asked.ts";
import { useModule } from "../../ui/use-module.ts";

const loadBeside = (): Promise<typeof import("./on-this-device.tsx")> => import("./on-this-device.tsx");

export function VerifyPage(): VNode {
  const { WhoseKey, KeptRecords } = useModule(HAS_SERVER ? loadBeside : undefined).value ?? {};
  // A verdict stands only beside the name of what it is about, and goes as soon as something else is offered.
  const [offered, offer] = useState<File | string>("");
  const { answer: result } = useAsked(offered || null, async () =>
    verify(typeof offered === "string" ? offered : await textOf(offered, MAX_RECORD_BYTES)),
  );
  useHoldUpdate(offered !== "");
  const lastField = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") offer(event.dataTransfer.files[0] ?? "");
    }
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);

  return (
    <Page title={t("Check a record")} mood={siteMood()}>
      {HAS_SERVER && site.value.kind !== "school" && <ArchiveNav />}
      <section class="card">
        <p>
          {t(
            "Any online table's menu lets you download its record. Drop one on this page: your browser checks it, and nothing is sent anywhere.",
          )}
        </p>
        <FileField label={t("Choose a record")} onFile={offer} />
        <Field label={t("Or paste one")}>
          <textarea
            ref={lastField}
            rows={5}
            dir="ltr"
            spellcheck={false}
            onInput={({ currentTarget: { value } }) => offer(value.trim() && value)}
          />
        </Field>
        {result && typeof offered !== "string" && (
          <p class="soft wraps">{rich("{file}, as it was when you chose it:", { file: named(offered.name) })}</p>
        )}
        {result?.ok && (
          <>
            <Finding fault={null}>{rich("Verified. {summary}", { summary: result.value.summary })}</Finding>
            <p class={result.value.key ? undefined : "notice bad"}>
              {result.value.key
                ? rich("It is signed by the key {key}.", { key: <code dir="ltr">{result.value.key}</code> })
                : t("It is unsigned, and anyone can make up a record that agrees with itself.")}
            </p>
            {WhoseKey && result.value.key && <WhoseKey signer={result.value.key} />}
            <p class="soft small">
              {rich("Its commitment is {commitment}.", {
                commitment: <code dir="ltr">{result.value.commitment}</code>,
              })}
            </p>
          </>
        )}
        {result?.ok === false &&
          (result.error.code === "unreadable" ? (
            <Alert message={say(result.error.why)} />
          ) : (
            <Finding fault={result.error.why} />
          ))}
      </section>
      {KeptRecords && <KeptRecords onCheck={(record) => [offer(record), lastField.current?.scrollIntoView()]} />}
    </Page>
  );
}
