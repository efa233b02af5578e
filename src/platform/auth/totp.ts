// Codes of an authenticator app, with the settings that every app takes: SHA-1, six digits, 30 seconds.
import { createHash } from 'node:crypto'

import { Secret, TOTP } from 'otpauth'

import { inFours } from '@/domain/text'

const RECOVERY_CODES = 10

export function newKey(): string {
  return new Secret({ size: 20 }).base32
}

export function isKey(text: string): boolean {
  return /^[A-Z2-7]{32}$/.test(text)
}

/** What the app scans. A colon would be read as the end of the shop's name. */
export function keyAddress(key: string, shop: string, email: string): string {
  return new TOTP({ secret: key, issuer: shop.replaceAll(':', ''), label: email }).toString()
}

/** The period whose code this is, if it is the present one or, for a clock that is a little off, one beside it. */
export function periodOf(key: string, typed: string, now: Date): number | null {
  const token = typed.replace(/\s/g, '')
  if (!/^\d{6}$/.test(token)) return null
  const [totp, timestamp] = [new TOTP({ secret: key }), now.getTime()]
  const away = totp.validate({ token, timestamp, window: 1 })
  return away === null ? null : totp.counter({ timestamp }) + away
}

/** Of 80 bits each, so that a plain hash keeps them, and goes on working under another secret. */
export function newRecoveryCodes(): string[] {
  return Array.from({ length: RECOVERY_CODES }, () =>
    inFours(new Secret({ size: 10 }).base32).replaceAll(' ', '-'),
  )
}

/** It is copied from paper, where O and I look like digits that base32 lacks. */
export function hashOfRecoveryCode(typed: string): string {
  const code = typed.toUpperCase().replace(/[\s-]/g, '').replaceAll('0', 'O').replaceAll('1', 'I')
  return createHash('sha256').update(code).digest('hex')
}
