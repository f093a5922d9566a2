import { type ApiError, post } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { freshSalt } from "../../ui/random.ts";
import { addToMemory, memoryOf, type OwnSalt } from "./memory.ts";

function noteSalt(table: string, player: string, salt: OwnSalt | undefined): void {
  addToMemory(table, { own: { ...memoryOf(table).own, [player]: salt } });
}

/** The commitment is noted first and the salt made after, so the server cannot have chosen one to suit the other. */
export async function sitAt({ id, commitment }: { id: string; commitment: string }): Promise<void> {
  const player = known.value?.id ?? "";
  const memory = memoryOf(id);
  const own = memory.own?.[player] ?? { salt: freshSalt() };
  addToMemory(id, { commitment: memory.commitment ?? commitment });
  noteSalt(id, player, own);
  try {
    const { seq } = await post("/tables/:id/seats", { id }, { salt: own.salt });
    noteSalt(id, player, { ...own, takenAt: seq });
  } catch (error) {
    if ((error as ApiError).code !== "already-seated") throw error;
  }
}

/** After this, a seat that the player takes elsewhere is no surprise. */
export async function standUp(id: string): Promise<void> {
  const player = known.value?.id ?? "";
  await post("/tables/:id/leave", { id });
  noteSalt(id, player, undefined);
}
