import { statfs } from "node:fs/promises";
import type { Storage } from "../api/status.ts";

export const MEGABYTE = 1_000_000;
const MAX_RESERVE = 200 * MEGABYTE;

export interface Disk {
  readonly free: number;
  readonly total: number;
}

/** A database's size, in bytes. */
export interface Size {
  readonly used: number;
  /** The part of that which deletions have freed, where that is known. */
  readonly reusable: number;
  /** PostgreSQL does not tell of its disk. */
  readonly disk?: Disk;
}

export async function diskOf(path: string): Promise<Disk> {
  const { bavail, blocks, bsize } = await statfs(path);
  return { free: bavail * bsize, total: blocks * bsize };
}

/** The room that is kept for games and lessons in hand, and for deletions. */
export function reserveOf(total: number): number {
  return Math.min(MAX_RESERVE, total / 4);
}

export function storageOf({ used, reusable, disk }: Size, limit?: number): Storage {
  const bounds = [disk, limit === undefined ? undefined : { free: limit - used, total: limit }]
    .filter((bound) => bound !== undefined)
    .map(({ free, total }) => ({ free: free + reusable, reserve: reserveOf(total) }));
  // SQLite's log cannot use the room inside the file.
  if (disk && disk.free < reserveOf(disk.total) / 4) return { used, free: disk.free, nearlyFull: true };
  return {
    used,
    free: bounds.length > 0 ? Math.max(0, Math.min(...bounds.map(({ free }) => free))) : null,
    nearlyFull: bounds.some(({ free, reserve }) => free < reserve),
  };
}

export function inMegabytes(bytes: number): string {
  return `${(bytes / MEGABYTE).toLocaleString("en", { maximumFractionDigits: 1 })} MB`;
}
