import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_RECORD_BYTES } from "../../../records/read.ts";
import { verify } from "../../../records/verify.ts";
import { ArchiveNav } from "../../parts/archive-nav.tsx";
import { Finding } from "../../parts/proof.tsx";
import { Field } from "../../ui/form.tsx";
import { usePage } from "../../ui/page.ts";
import { Alert } from "../../ui/states.tsx";

export function VerifyPage(): VNode {
  const [result, setResult] = useState<ReturnType<typeof verify> | null>(null);
  usePage("Check a record");

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes = await file
      .slice(0, MAX_RECORD_BYTES + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    setResult(verify(new Uint8Array(bytes)));
  }

  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") open(event.dataTransfer.files[0]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);

  return (
    <div class="page">
      <h1>Check a record</h1>
      <ArchiveNav />
      <section class="card">
        <p>
          Any table's menu lets you download its record. Drop one on this page: your browser checks it, and nothing is
          sent anywhere.
        </p>
        <Field label="Choose a record">
          <input type="file" onChange={(event) => open(event.currentTarget.files?.[0])} />
        </Field>
        <Field label="Or paste one">
          <textarea
            rows={5}
            spellcheck={false}
            onInput={({ currentTarget: { value } }) => setResult(value.trim() ? verify(value) : null)}
          />
        </Field>
        {result?.ok && (
          <>
            <Finding fault={null}>Verified. {result.value.summary}</Finding>
            <p class="soft small">
              Its commitment is <code>{result.value.commitment}</code>. Anyone can make up a record that agrees with
              itself, so compare that with the table's.
            </p>
          </>
        )}
        {result?.ok === false &&
          (result.error.code === "unreadable" ? (
            <Alert message={result.error.message} />
          ) : (
            <Finding fault={result.error.message} />
          ))}
      </section>
    </div>
  );
}
