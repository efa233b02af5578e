import { describe, expect, test } from 'vitest'

import { register, requestRecovery, resendConfirmation } from '@/features/accounts/use-cases/register'
import { signIn } from '@/features/accounts/use-cases/sessions'

import { caller, confirmed } from '../support/people'
import { now, uniqueEmail } from '../support/records'

describe('limits', () => {
  const tooMany = {
    code: 'too_many_tries',
    message: expect.stringMatching(/dentro de \d+ minutos, a las \d\d:\d\d/),
  }

  test('wrong passwords stop one caller without shutting the owner out, and right ones do not count', async () => {
    const person = await confirmed()
    const stranger = await caller()
    for (let n = 0; n < 8; n += 1)
      await expect(signIn(stranger, { ...person, password: 'no' })).rejects.toMatchObject({
        code: 'wrong_credentials',
      })
    for (let n = 0; n < 50; n += 1) await expect(signIn(stranger, person)).rejects.toMatchObject(tooMany)
    const owner = await caller()
    for (let n = 0; n < 9; n += 1) await signIn(owner, person)
  })

  const form = { firstName: 'A', lastName: 'B', phone: '', birthDate: '1990-01-01', password: 'secreto' }
  test.each([
    ['sign-in', 30, 40, (req, email) => signIn(req, { email, password: 'no' })],
    ['sign-up', 20, 8, (req, email) => register(req, { ...form, email }, 'mark', now)],
    ['recovery', 20, 8, (req, email) => requestRecovery(req, email, now)],
    ['resend', 20, 8, (req, email) => resendConfirmation(req, email, now)],
  ])('%s allows %i tries from a caller and %i on an address', async (_, perCaller, perAddress, tryOnce) => {
    async function allowed(nextTry) {
      for (let count = 0; count < 50; count += 1) {
        if ((await nextTry().catch((error) => error))?.code === 'too_many_tries') return count
      }
    }
    const [one, address] = [await caller(), uniqueEmail()]
    expect(await allowed(() => tryOnce(one, uniqueEmail()))).toBe(perCaller)
    expect(await allowed(async () => tryOnce(await caller(), address))).toBe(perAddress)
  })
})
