import { ApiError, post } from "../net/api.ts";
import { known } from "../net/known.ts";
import { freshSalt } from "../ui/random.ts";
import { memoryOf, note } from "./memory.ts";

/** The commitment is noted first and the salt made after, so the server cannot have chosen one to suit the other. */
export async function sitAt({ id, commitment, seq }: { id: string; commitment: string; seq: number }): Promise<void> {
  const player = known.value?.id ?? "";
  const memory = memoryOf(id);
  const { since, salts } = memory.sent?.[player] ?? { since: seq, salts: [] };
  const salt = freshSalt();
  // An earlier try may have arrived though its answer did not, so every salt sent is kept.
  note(id, {
    commitment: memory.commitment ?? commitment,
    sent: { ...memory.sent, [player]: { since, salts: [...salts, salt] } },
  });
  try {
    await post(`/tables/${id}/seats`, { salt });
  } catch (error) {
    if (!(error instanceof ApiError) || error.status === 0 || error.status >= 500) throw error;
    note(id, { sent: { ...memory.sent } });
    if (error.code !== "already-seated") throw error;
  }
}
