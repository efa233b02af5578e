import { allow } from '../access/rules'
import { defineCollection } from './define'
import { flag } from './fields/flag'
import { tally } from './fields/number'

/** A staff member's authenticator app. It is kept apart from the account, which travels to browsers. */
export const SecondSteps = defineCollection({
  slug: 'second-steps',
  admin: { hidden: true },
  access: allow({}),
  fields: [
    { name: 'user', type: 'relationship', relationTo: 'users', required: true, unique: true },
    // With the shop's secret, so that a backup does not give it away.
    { name: 'encryptedKey', type: 'text', required: true },
    // Until the app has given a right code, nobody is asked for one.
    flag('confirmed'),
    // The 30-second period of the last code that was taken. Only a later one is.
    tally('lastPeriod'),
    // Of the recovery codes that are still unused.
    {
      name: 'recoveryHashes',
      type: 'json',
      required: true,
      typescriptSchema: [() => ({ tsType: 'string[]' })],
    },
  ],
})
