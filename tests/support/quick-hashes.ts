// Runs before each integration file. A password's hash is slow on purpose and every account has one, which was
// a third of their time. Here it takes one round.
import crypto from 'node:crypto'

import { vi } from 'vitest'

const quick = vi
  .spyOn(crypto, 'pbkdf2')
  .mockImplementation((password, salt, _, length, digest, done) =>
    setImmediate(done, null, crypto.pbkdf2Sync(password, salt, 1, length, digest)),
  )

/** For a file that signs in with a hash that a real shop stored. */
export const hashInFull = () => quick.mockRestore()
