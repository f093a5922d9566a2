/** For a button that a double click presses only once. */
export function onePress(run: () => unknown): (event: MouseEvent) => void {
  return (event) => event.detail < 2 && run();
}
