import { type Command, InvalidArgumentError, Option } from "commander";

export const DEFAULT_PORT = 3000;

export interface StoreOptions {
  readonly data: string;
}

export function withStoreOptions(command: Command): Command {
  return command.addOption(
    new Option("--data <dir>", "folder of the SQLite database").env("BRINK_DATA").default("data"),
  );
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
  throw new InvalidArgumentError("Give an address with no path, such as https://dice.example.org.");
}

export function commaList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}
