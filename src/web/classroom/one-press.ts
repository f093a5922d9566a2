interface Handlers {
  onClick(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** For a button that a double click or a held key presses only once. */
export function onePress(run: () => void): Handlers {
  return {
    onClick: (event) => event.detail < 2 && run(),
    onKeyDown: (event) => event.repeat && event.key !== "Tab" && event.preventDefault(),
  };
}
