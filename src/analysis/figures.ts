import { message, type Words } from "../core/message.ts";

type Digits = 0 | 1 | 2;

/** With exactly that many decimals. It is rounded here, so that every language shows the same figure. */
export function decimal(exact: number, digits: Digits): Words {
  const value = Number(exact.toFixed(digits));
  if (digits === 0) return value;
  return digits === 1 ? message("figure.tenths", { value }) : message("figure.hundredths", { value });
}

/** Never shows a chance that is still open as 0% or 100%. */
export function percent(chance: number, digits: Digits = 1): Words {
  const least = 10 ** -digits;
  const value = chance * 100;
  if (value > 1e-7 && value < least / 2) return message("percent.under", { figure: decimal(least, digits) });
  if (value < 100 - 1e-7 && value >= 100 - least / 2)
    return message("percent.over", { figure: decimal(100 - least, digits) });
  return message("percent.of", { figure: decimal(Math.abs(value), digits) });
}

/** A change of chances, in percentage points. */
export function points(change: number): Words {
  const size = Math.abs(change * 100);
  const figure = decimal(size, 1);
  if (size.toFixed(1) === "0.0") return figure;
  return change < 0 ? message("points.lost", { figure }) : message("points.gained", { figure });
}
