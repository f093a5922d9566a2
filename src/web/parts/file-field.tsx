import type { VNode } from "preact";
import { Field } from "../ui/field.tsx";

/** The start of a file, or nothing if it cannot be read. */
export async function bytesOf(file: File, most: number): Promise<Uint8Array> {
  const start = file.slice(0, most).arrayBuffer();
  return new Uint8Array(await start.catch(() => new ArrayBuffer(0)));
}

/** It lets go of each file, since a browser says nothing when the one that it holds is chosen again. */
export function FileField({ label, onFile }: { label: string; onFile(file: File): unknown }): VNode {
  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <Field label={label}>
      <input type="file" onChange={(event) => take(event.currentTarget)} />
    </Field>
  );
}
