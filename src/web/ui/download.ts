export function downloadText(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function download(name: string, value: unknown): void {
  downloadText(name, JSON.stringify(value, null, 2), "application/json");
}
