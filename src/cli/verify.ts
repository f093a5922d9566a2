import { verify } from "../index.ts";
import { Exit } from "./exit.ts";
import { readSource } from "./input.ts";

export async function verifyCommand(source: string, { json }: { readonly json?: boolean }): Promise<void> {
  const result = verify(await readSource(source));
  if (json) console.log(JSON.stringify({ ok: result.ok, ...(result.ok ? result.value : result.error) }));
  if (!result.ok) throw new Exit(result.error.code === "unreadable" ? 2 : 1, result.error.message);
  if (!json) console.log(`Verified. ${result.value.summary}\nCommitment: ${result.value.commitment}`);
}
