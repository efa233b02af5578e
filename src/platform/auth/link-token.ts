import { randomBytes } from 'node:crypto'

/** The key of a private link. */
export function newLinkToken(): string {
  return randomBytes(16).toString('hex')
}
