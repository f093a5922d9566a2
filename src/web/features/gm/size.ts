import { language } from "../../ui/language.tsx";

export function sizeInWords(bytes: number): string {
  const [unit, size] =
    bytes < 1e5 ? ["kilobyte", bytes / 1e3] : bytes < 1e9 ? ["megabyte", bytes / 1e6] : ["gigabyte", bytes / 1e9];
  return size.toLocaleString(language().locale, { style: "unit", unit, maximumFractionDigits: size < 10 ? 1 : 0 });
}
