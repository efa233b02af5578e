import fc from 'fast-check'
import { expect, test } from 'vitest'

import { backupName, expiredBackups, isBackupDue, parseBackupName } from '@/domain/backups'

const DAY_MS = 86_400_000
const made = (instant, kind = 'nocturna') => ({ kind, at: new Date(instant) })
const without = (backups, gone) => backups.filter((backup) => !gone.includes(backup))

test('a name holds the instant and the kind, and no other name is taken for a backup', () => {
  const backup = made('2026-10-25T01:30:07Z', 'manual')
  expect(backupName(backup)).toBe('berriro-2026-10-25T013007Z-manual.zip')
  expect(parseBackupName(backupName(backup))).toEqual(backup)
  for (const name of [
    'copia.zip',
    `${backupName(backup)}.0a1b2c3d.partial`,
    'berriro-2026-13-45T013007Z-manual.zip',
  ]) {
    expect(parseBackupName(name), name).toBeNull()
  }
})

test.each([
  ['before three in the Madrid winter', '2026-01-10T02:05Z', '2026-01-11T01:59Z', false],
  ['at three in the Madrid winter', '2026-01-10T02:05Z', '2026-01-11T02:00Z', true],
  ['before three in the summer', '2026-07-10T01:05Z', '2026-07-11T00:59Z', false],
  ['at three in the summer', '2026-07-10T01:05Z', '2026-07-11T01:00Z', true],
  ['when the clocks go forward', '2026-03-28T02:05Z', '2026-03-29T01:00Z', true],
  ['in the hour that happens twice', '2026-10-24T01:05Z', '2026-10-25T01:30Z', false],
  ['on a morning after a night switched off', '2026-01-10T19:00Z', '2026-01-11T08:00Z', true],
  ['after a wrong clock dated one in the future', '2031-01-01T12:00Z', '2026-01-11T08:00Z', true],
])('whether a backup is due %s', (_, last, now, due) => {
  expect(isBackupDue([made(last)], new Date(now))).toBe(due)
})

test('what a restore put aside does not count as the backup of the day', () => {
  expect(isBackupDue([made('2026-01-11T08:00Z', 'previa')], new Date('2026-01-11T09:00Z'))).toBe(true)
})

test('a year of nights leaves the last seven, and one for each of five weeks', () => {
  let kept = [made('2025-12-31T12:00Z', 'previa')]
  for (let night = 0; night < 365; night += 1) {
    const now = Date.parse('2026-01-01T02:10Z') + night * DAY_MS
    kept.push(made(now))
    kept = without(kept, expiredBackups(kept))
    expect((now - kept[0].at) / DAY_MS, 'age of the oldest').toBeLessThanOrEqual(35)
  }
  expect(kept.map(({ at }) => at.toISOString().slice(5, 10))).toEqual([
    ...['12-06', '12-13', '12-20'],
    ...['12-25', '12-26', '12-27', '12-28', '12-29', '12-30', '12-31'],
  ])
})

test('pressing the button all day, or coming back after months, does not push out the earlier nights', () => {
  const nights = [1, 2, 3].map((day) => made(`2026-01-0${day}T02:10Z`))
  const presses = Array.from({ length: 20 }, (_, minute) => made(Date.UTC(2026, 6, 1, 9, minute), 'manual'))
  const all = [...nights, ...presses]
  expect(without(all, expiredBackups(all))).toEqual([...nights, ...presses.slice(-3)])
})

test('whatever there is, the newest stays, at most thirteen do, and a second pass removes nothing', () => {
  const hours = fc.uniqueArray(fc.integer({ min: 0, max: 2_000 }), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  })
  fc.assert(
    fc.property(hours, (each) => {
      const all = each.toSorted((a, b) => a - b).map((hour) => made(Date.UTC(2026, 2, 1, hour)))
      const kept = without(all, expiredBackups(all))
      expect(kept).toContain(all.at(-1))
      expect(kept.length).toBeLessThanOrEqual(13)
      expect(expiredBackups(kept)).toEqual([])
    }),
    { seed: 7, numRuns: 30 },
  )
})
