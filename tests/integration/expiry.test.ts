import { readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'

import { describe, expect, test } from 'vitest'

import { invite } from '@/features/accounts/use-cases/invite'
import { queueMail } from '@/features/mail/use-cases/queue-mail'
import { expireOldData } from '@/features/privacy/use-cases/expire-old-data'
import { runDueJobs } from '@/platform/runtime/jobs'
import { dataPath } from '@/platform/settings/environment'

import { confirmed, registered } from '../support/people'
import { write } from '../support/personal-data'
import { daysLater, newAccount, staff, uniqueEmail } from '../support/records'
import { payload, req, rows } from '../support/shop'
import { tracesOf } from '../support/traces'

describe('expiry', () => {
  const DAY_MS = 86_400_000
  /** Whether it is still there at the last moment of its period, and at the first one after. */
  async function around(edge, isThere) {
    await expireOldData(req, new Date(edge))
    const before = await isThere()
    await expireOldData(req, new Date(edge + 1))
    return [before, await isThere()]
  }
  const timeOf = async (text, values) => (await rows(text, values))[0].at.getTime()
  const anyTrace = (detail) => async () => Object.keys(await tracesOf({ detail })).length > 0
  const anyRow = (text, values) => async () => (await rows(text, values)).length > 0

  test('a contact message lasts 12 months, to midnight in Madrid', async () => {
    const email = uniqueEmail()
    await write({ email })
    await rows("update messages set created_at = '2020-02-29T23:30Z' where email = $1", [email])
    expect(await around(Date.parse('2021-03-01T23:00Z') - 1, anyTrace(email))).toEqual([true, false])
  })

  test('sent mail lasts 90 days, and so does its file', async () => {
    const to = uniqueEmail()
    await rows('delete from payload_jobs')
    await queueMail(req, to, { subject: 'Prueba', paragraphs: [] })
    await runDueJobs(payload)
    expect(Object.keys(await tracesOf({ to }))).toEqual(['mails', 'mail/'])
    const sent = await timeOf('select created_at as at from mails where "to" = $1', [to])
    expect(await around(sent + 90 * DAY_MS, anyTrace(to))).toEqual([true, false])
  })

  test("an earlier release's file goes by the day in its name, and a file that is not ours stays", async () => {
    for (const name of ['20200101120000000-cccccc.eml', 'guardado.eml'])
      writeFileSync(path.join(dataPath('mail'), name), '')
    const isThere = () => readdirSync(dataPath('mail')).includes('20200101120000000-cccccc.eml')
    expect(await around(Date.parse('2020-03-31T22:00Z') - 1, isThere)).toEqual([true, false])
    expect(readdirSync(dataPath('mail'))).toContain('guardado.eml')
  })

  test('an unconfirmed account lasts 30 days, or as long as a link to it works', async () => {
    const [{ email }, invited, kept] = [await registered(), uniqueEmail(), await newAccount()]
    await invite(staff.req, invited, daysLater(staff, 20).now)
    const made = await timeOf('select updated_at as at from users where email = $1', [email])
    expect(await around(made + 30 * DAY_MS, anyTrace(email))).toEqual([true, false])
    const linkEnds = daysLater(staff, 34).now.getTime()
    expect(await around(linkEnds - 1, anyTrace(invited))).toEqual([true, false])
    expect(await anyTrace(kept.email)()).toBe(true)
  })

  test('sessions and counts of tries go when they end, and a finished job after 30 days', async () => {
    const { user } = await confirmed()
    const session = ['select expires_at as at from users_sessions where _parent_id = $1', [user.id]]
    const [{ last }] = await rows('select max(expire)::float8 as last from rate_limits')
    expect(await around(last - 1, anyRow('select 1 from rate_limits'))).toEqual([true, false])

    const job = ['select updated_at as at from payload_jobs where has_error']
    await rows('update payload_jobs set has_error = true where id = (select max(id) from payload_jobs)')
    expect(await around((await timeOf(...job)) + 30 * DAY_MS, anyRow(...job))).toEqual([true, false])
    expect(await around((await timeOf(...session)) - 1, anyRow(...session))).toEqual([true, false])
  })
})
