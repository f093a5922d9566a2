import { isIP } from "node:net";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { numbersMeant } from "../core/digits.ts";
import { GAMES, RULE_NAMES } from "../games/registry.ts";
import { MAX_SHEET_LENGTH } from "../people/text.ts";
import type { BackupFolder } from "../store/backup-owner.ts";

export const DEFAULT_PORT = 3000;

export interface StoreOptions {
  readonly data: string;
  readonly databaseUrl?: string | undefined;
  /** A folder, or "off". */
  readonly backups?: string | undefined;
}

export function makesBackups({ backups }: StoreOptions): boolean {
  return backups !== "off";
}

/** Also with backups off, since it may hold earlier ones. */
export function backupFolder(options: StoreOptions): BackupFolder {
  const { data, databaseUrl, backups } = options;
  return {
    folder: (makesBackups(options) && backups) || join(data, "backups"),
    data,
    databaseUrl,
  };
}

export function withStoreOptions(command: Command): Command {
  return command
    .addOption(new Option("--data <dir>", "folder of the SQLite database").env("BRINK_DATA").default("data"))
    .addOption(new Option("--database-url <url>", "use PostgreSQL").env("DATABASE_URL"))
    .addOption(
      new Option("--backups <dir>", "folder of Brink's own backups, or off (default: backups, in the data folder)").env(
        "BRINK_BACKUPS",
      ),
    )
    .hook("preAction", () => {
      // A flag outranks the environment, so --data never lands on a database that a shell happened to name.
      const [data, url] = ["data", "databaseUrl"].map((name) => command.getOptionValueSource(name));
      if (data === "cli" && url === "env") command.setOptionValue("databaseUrl", undefined);
    });
}

export function withRuleOptions(command: Command): Command {
  for (const name of RULE_NAMES) {
    const standards = GAMES.flatMap(({ id, houseRules }) => {
      const [field, value] = [houseRules?.fields[name], houseRules?.standard[name]];
      return field && value !== undefined ? `${field.write(value)} in ${id}` : [];
    });
    command.option(`--${name} <value>`, `a house rule (standard: ${standards.join("; ")})`);
  }
  return command;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const [number = Number.NaN] = numbersMeant(text);
    if (Number.isInteger(number) && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export const rowNumber = wholeNumber(0, MAX_SHEET_LENGTH);

export function rowList(text: string, earlier: readonly number[] = []): number[] {
  return [...earlier, ...commaList(text).map(rowNumber)];
}

export function publicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  // The path goes into pages and cookies.
  if (url && /^https?:$/.test(url.protocol) && /^(\/[\w.~-]+)*\/?$/.test(url.pathname))
    return url.origin + url.pathname.replace(/\/$/, "");
  throw new InvalidArgumentError(
    "Give an address such as https://dice.example.org or https://example.org/brink. A path takes a-z, 0-9 and - _ . ~",
  );
}

export function signingKey(text: string): string {
  const key = text.trim().toLowerCase();
  if (/^[0-9a-f]{64}$/.test(key)) return key;
  throw new InvalidArgumentError("Give 64 hexadecimal digits, as a site's /api/key shows them.");
}

export function hostList(text: string): string[] {
  const hosts = commaList(text.toLowerCase());
  if (hosts.every((host) => URL.canParse(`https://${host}`) && !/[/@?#*]/.test(host))) return hosts;
  throw new InvalidArgumentError(
    "Give host names, each with its port if it has one, such as push.example.org,127.0.0.1:8443.",
  );
}

export function commaList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

export function addressList(text: string): string {
  const isRange = (item: string): boolean => {
    const [address = "", bits] = item.split("/");
    return (
      isIP(address) !== 0 &&
      (bits === undefined || (/^[1-9]\d*$/.test(bits) && Number(bits) <= (isIP(address) === 4 ? 32 : 128)))
    );
  };
  if (commaList(text).every(isRange)) return text;
  throw new InvalidArgumentError("Give IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8.");
}
