/** Never shows a chance that is still open as 0% or 100%. */
export function percent(chance: number, digits = 1): string {
  const least = 10 ** -digits;
  const value = chance * 100;
  if (value > 1e-7 && value < least / 2) return `<${least.toFixed(digits)}%`;
  if (value < 100 - 1e-7 && value >= 100 - least / 2) return `>${(100 - least).toFixed(digits)}%`;
  return `${Math.abs(value).toFixed(digits)}%`;
}

/** A change of chances, in percentage points. */
export function points(change: number): string {
  const size = Math.abs(change * 100).toFixed(1);
  return size === "0.0" ? size : `${change < 0 ? "−" : "+"}${size}`;
}
