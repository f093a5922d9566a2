const PRESSED_BY_SPACE = "button, summary, [type=checkbox], [type=radio], [type=file]";

/** A held Enter or Space acts once, wherever the focus goes meanwhile. It still types and scrolls. */
export function startHeldKeyGuard(): void {
  function guard(event: KeyboardEvent): void {
    const { repeat, key, target } = event;
    if (!repeat || !(target instanceof Element)) return;
    if (key === "Enter" ? target.matches("textarea") : key !== " " || !target.matches(PRESSED_BY_SPACE)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", guard, { capture: true });
}
