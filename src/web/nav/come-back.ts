let path: string | undefined;

/** Notes the page to return to after signing in. It stays out of the address, since it may hold a one-time code. */
export function comeBackTo(page: string): void {
  path = page;
}

export function hasWayBack(): boolean {
  return path !== undefined;
}

export function takeWayBack(): string | undefined {
  const page = path;
  path = undefined;
  return page;
}
