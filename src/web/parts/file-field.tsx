import type { VNode } from "preact";

interface Props {
  readonly label: string;
  onFile?(file: File): unknown;
  /** In place of `onFile`, for a field that takes several. */
  onFiles?(files: File[]): unknown;
}

/**
 * A button, since a browser's own field speaks the browser's language. It lets go of each file, since a browser says
 * nothing when the one that it holds is chosen again.
 */
export function FileField({ label, onFile, onFiles }: Props): VNode {
  function take(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (!files[0]) return;
    onFile?.(files[0]);
    onFiles?.(files);
  }
  return (
    <label class="button file-field">
      {label}
      <input type="file" multiple={onFiles !== undefined} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
