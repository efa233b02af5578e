import { addDays, type Day, dayOf, mondayOf, timeOf } from './days'

/** Made by the night's routine, by the button, or by a restore, of the shop that it replaced. */
export type BackupKind = 'nocturna' | 'manual' | 'previa'

export interface Backup {
  kind: BackupKind
  at: Date
  /** Its photos are kept once for all such backups, and not in its own file. */
  photosApart?: boolean
  encrypted?: boolean
}

/** Madrid's clock shows this time on every day of the year, also when it changes. */
export const NIGHTLY_AT = '03:00'
export const KEPT = { newest: 3, days: 7, weeks: 5 }
/** A night has been missed, with half a day to catch up. */
const OLD_AFTER_MS = 36 * 3_600_000

const NAME =
  /^berriro-(\d{4}-\d{2}-\d{2})T(\d{2})(\d{2})(\d{2})Z-(nocturna|manual|previa)(-sin-fotos)?\.zip(\.age)?$/

export function backupName({ kind, at, photosApart, encrypted }: Backup): string {
  const time = at.toISOString().slice(0, 19).replaceAll(':', '')
  return `berriro-${time}Z-${kind}${photosApart ? '-sin-fotos' : ''}.zip${encrypted ? '.age' : ''}`
}

export function parseBackupName(name: string): Backup | null {
  const [, day = '', hour = '', minute = '', second = '', kind, apart, age] = NAME.exec(name) ?? []
  const at = new Date(`${day}T${hour}:${minute}:${second}Z`)
  if (!kind || Number.isNaN(at.getTime())) return null
  return {
    kind: kind as BackupKind,
    at,
    ...(apart && { photosApart: true }),
    ...(age && { encrypted: true }),
  }
}

/** What a restore put aside is another shop's data, and says nothing of how safe this one's are. */
export function isOfThisShop({ kind }: Backup): boolean {
  return kind !== 'previa'
}

/** Days run from one nightly backup to the next. */
function backupDay(instant: Date): Day {
  return addDays(dayOf(instant), timeOf(instant) < NIGHTLY_AT ? -1 : 0)
}

export function isOfSameNight(at: Date, now: Date): boolean {
  return backupDay(at) === backupDay(now)
}

export function isBackupDue(backups: Backup[], now: Date): boolean {
  return !backups.filter(isOfThisShop).some(({ at }) => isOfSameNight(at, now))
}

export function isTooLongAgo(instant: Date, now: Date): boolean {
  return now.getTime() - instant.getTime() > OLD_AFTER_MS
}

/**
 * All but the newest few, and the last of each recent day and week. Only days and weeks that have a
 * backup count, so a shop that was switched off for months does not lose them all on its return.
 */
export function expiredBackups<Each extends Backup>(backups: Each[]): Each[] {
  const newestFirst = backups.toSorted((a, b) => b.at.getTime() - a.at.getTime())
  const own = newestFirst.filter(isOfThisShop)
  const lastOfEach = (period: (at: Date) => string, count: number): Each[] =>
    own
      .filter(({ at }, index) => index === own.findIndex((other) => period(other.at) === period(at)))
      .slice(0, count)

  const kept = new Set([
    ...own.slice(0, KEPT.newest),
    ...lastOfEach(backupDay, KEPT.days),
    ...lastOfEach((at) => mondayOf(backupDay(at)), KEPT.weeks),
  ])
  const newerWeeks = ({ at }: Backup): number =>
    new Set(own.filter((other) => other.at > at).map((other) => mondayOf(backupDay(other.at)))).size
  return newestFirst.filter((backup) =>
    isOfThisShop(backup) ? !kept.has(backup) : newerWeeks(backup) > KEPT.weeks,
  )
}
