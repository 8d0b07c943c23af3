import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256 of the parts in order. Synchronous, unlike Web Crypto, so that the rules can call it. */
export function digestBytes(...parts: (string | ArrayBufferView)[]): Uint8Array {
  const hash = sha256.create();
  for (const part of parts) {
    hash.update(
      typeof part === 'string'
        ? utf8ToBytes(part)
        : new Uint8Array(part.buffer, part.byteOffset, part.byteLength),
    );
  }
  return hash.digest();
}

/** JSON with every object's keys in order, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson)}]`;
  const fields = value as Record<string, unknown>;
  const names = Object.keys(fields).filter((name) => fields[name] !== undefined);
  return `{${names.sort().map((name) => `"${name}":${canonicalJson(fields[name])}`)}}`;
}

/** A 16-digit fingerprint, for telling floors and game states apart. */
export function digest(...parts: (string | ArrayBufferView)[]): string {
  return bytesToHex(digestBytes(...parts).subarray(0, 8));
}
