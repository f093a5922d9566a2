import { hashes, verify } from "@noble/ed25519";
import { sha512 } from "@noble/hashes/sha2.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import canonicalize from "canonicalize";

// A page on plain HTTP has no crypto.subtle.
hashes.sha512 = sha512;

const SIGNING_KEY = /^[0-9a-f]{64}$/;

interface Signed {
  readonly signature?: { readonly key: string; readonly value: string } | undefined;
}

/** RFC 8785, so that reformatting a file changes nothing. */
export function signedBytes(record: Signed): Uint8Array {
  return utf8ToBytes(canonicalize({ ...record, signature: undefined }) ?? "");
}

/** True too of a record with no signature. */
export function signatureHolds(record: Signed): boolean {
  if (!record.signature) return true;
  const { key, value } = record.signature;
  try {
    return SIGNING_KEY.test(key) && verify(hexToBytes(value), signedBytes(record), hexToBytes(key), { zip215: false });
  } catch {
    // It is no signature at all, or the record holds what JSON cannot.
    return false;
  }
}
