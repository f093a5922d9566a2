/** From the device's secure generator, which plain HTTP has too. */
export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function freshSalt(): string {
  return Array.from({ length: 4 }, () => randomWord().toString(16).padStart(8, "0")).join("");
}
