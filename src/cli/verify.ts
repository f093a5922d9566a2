import { type Result, type Verified, verify } from "../index.ts";
import { Exit } from "./exit.ts";
import { readSource } from "./input.ts";

function signedBy(result: Result<Verified>, wanted: string | undefined): Result<Verified> {
  if (!result.ok || wanted === undefined || result.value.key === wanted) return result;
  const { key } = result.value;
  const message = key ? `The record is signed by another key: ${key}` : "The record is not signed.";
  return { ok: false, error: { code: "wrong-key", message } };
}

export async function verifyCommand(
  source: string,
  { json, key }: { readonly json?: boolean; readonly key?: string },
): Promise<void> {
  const result = signedBy(verify(await readSource(source)), key);
  if (json) console.log(JSON.stringify({ ok: result.ok, ...(result.ok ? result.value : result.error) }));
  if (!result.ok) throw new Exit(result.error.code === "unreadable" ? 2 : 1, result.error.message);
  const { summary, commitment, key: signer } = result.value;
  const signature = signer ? `Signed by the key ${signer}` : "It is unsigned, so anyone could have made it up.";
  if (!json) console.log(`Verified. ${summary}\nCommitment: ${commitment}\n${signature}`);
}
