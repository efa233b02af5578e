import { createHmac } from 'node:crypto'

import { Secret } from 'otpauth'

/** What an authenticator app shows. RFC 6238 is written out, so that the library is not checked against itself. */
export function codeOf(key, at) {
  const counter = Buffer.alloc(8)
  counter.writeBigUInt64BE(BigInt(Math.floor(at.getTime() / 30_000)))
  const digest = createHmac('sha1', Secret.fromBase32(key).bytes).update(counter).digest()
  return String((digest.readUInt32BE(digest[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0')
}
