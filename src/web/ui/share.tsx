import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { encode } from "uqr";
import { isLoopback } from "../../core/hosts.ts";
import { inFull } from "../nav/addresses.ts";
import { announce } from "./announcer.tsx";
import { Field } from "./field.tsx";
import { rich, t } from "./language.tsx";

/** Plain HTTP has no clipboard API, so there a selection is copied. */
async function copy(text: string, near: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const area = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    near.after(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    near.focus();
    return copied;
  }
}

interface CopyProps {
  readonly label: string;
  /** Null while there is nothing to copy. */
  readonly text: string | null;
  readonly slim?: boolean;
}

export function CopyButton({ label, text, slim }: CopyProps): VNode {
  const [outcome, setOutcome] = useState("");
  async function onClick(button: HTMLElement): Promise<void> {
    if (text === null) return;
    const said = (await copy(text, button)) ? t("Copied") : t("Could not copy");
    announce(said);
    setOutcome(said);
    setTimeout(() => setOutcome(""), 1500);
  }
  return (
    <button
      type="button"
      class={slim ? "button slim" : "button"}
      aria-disabled={text === null}
      onClick={(event) => onClick(event.currentTarget)}
    >
      {outcome || label}
    </button>
  );
}

/** A page on a disk has no link that would work for anyone else. */
export function isOnTheWeb(): boolean {
  return location.protocol.startsWith("http");
}

/** A null path has nothing to copy yet. */
export function CopyLink({ label = t("Copy link"), path }: { label?: string; path: string | null }): VNode | null {
  if (!isOnTheWeb()) return null;
  return <CopyButton slim label={label} text={path === null ? null : inFull(path)} />;
}

/** With the margin that the standard asks for, and enough error correction for a smudged card. */
export function QrCode({ text }: { text: string }): VNode {
  const { data, size } = encode(text, { border: 4, ecc: "M" });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code")} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

export function LocalOnlyHint(): VNode | null {
  return isLoopback(location.hostname) ? (
    <p class="soft small">
      {rich(
        "This address works only on this computer. For other devices, run <code>{command}</code> and open the address that it prints.",
        { command: "npm run classroom" },
      )}
    </p>
  ) : null;
}

export function LinkField({ label, url }: { label: string; url: string }): VNode {
  return (
    <div class="row to-end">
      <Field label={label}>
        <input readOnly dir="ltr" value={url} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <CopyButton label={t("Copy link")} text={url} />
    </div>
  );
}

export function ShareLink({ path }: { path: string }): VNode {
  const url = inFull(path);
  return (
    <>
      <LinkField label={t("Link to this table")} url={url} />
      <QrCode text={url} />
      <LocalOnlyHint />
    </>
  );
}
