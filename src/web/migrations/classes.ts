import { type Loose, listIn, objectIn, type Stored } from "./stored.ts";

/** The part that needs the server: 0.1.0 listed a teacher's classes here. Each is let go once it is under her key. */
export async function handOverClasses(
  { recall, remember }: Pick<Stored, "recall" | "remember">,
  keep: (id: string) => Promise<unknown>,
): Promise<void> {
  const listed = listIn(recall("classes")).map(objectIn);
  const left: Loose[] = [];
  for (const each of listed)
    await keep(String(each.id)).catch(() => Date.parse(String(each.expiresAt)) > Date.now() && left.push(each));
  if (listed.length > 0) remember("classes", left);
}
