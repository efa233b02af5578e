export const WEEKDAY_NAMES = {
  monday: 'lunes',
  tuesday: 'martes',
  wednesday: 'miércoles',
  thursday: 'jueves',
  friday: 'viernes',
  saturday: 'sábado',
  sunday: 'domingo',
}
export type Weekday = keyof typeof WEEKDAY_NAMES
export const WEEKDAYS = Object.keys(WEEKDAY_NAMES) as Weekday[]

/** Times are `HH:MM`, which compare as text. */
export interface Stretch {
  opens: string
  closes: string
}

/** Each day's hours as staff type them. Blank is closed. */
export type Week = Partial<Record<Weekday, string | null>>

function parseTime(typed: string): string | null {
  const [, hour, minute = '00'] = /^([01]?\d|2[0-3])(?:[:.h]([0-5]\d))? ?(?:h\.?)?$/.exec(typed.trim()) ?? []
  return hour ? `${hour.padStart(2, '0')}:${minute}` : null
}

/** Reads `9:00-11:50 y 17:00-20:00`, `de 10 a 14 h` or `Cerrado`. Stretches that run backwards or overlap are not hours. */
export function parseStretches(typed: string): Stretch[] | null {
  const bare = typed
    .trim()
    .toLowerCase()
    .replace(/\b(de|desde|las?|horas)\b|\.$/g, '')
    .trim()
  if (typed.trim() === '' || bare === 'cerrado' || bare === 'cerrada') return []
  const stretches: Stretch[] = []
  for (const part of bare.split(/,? ?y|[,;/]/)) {
    const [opens, closes, ...extra] = part.split(/hasta|[-–—a]/).map(parseTime)
    const previous = stretches.at(-1)?.closes ?? ''
    if (!opens || !closes || extra.length > 0 || opens >= closes || opens <= previous) return null
    stretches.push({ opens, closes })
  }
  return stretches
}

export function stretchesOn(week: Week, weekday: Weekday): Stretch[] {
  return parseStretches(week[weekday] ?? '') ?? []
}

export function formatTime(time: string): string {
  return time.replace(/^0/, '')
}

function formatStretch({ opens, closes }: Stretch): string {
  return `${formatTime(opens)}-${formatTime(closes)}`
}

/** The week as a sign on the door has it: neighbouring days with the same hours share a line. */
export function summariseWeek(week: Week): { weekdays: Weekday[]; hours: string[] }[] {
  const runs: { weekdays: Weekday[]; hours: string[] }[] = []
  for (const weekday of WEEKDAYS) {
    const hours = stretchesOn(week, weekday).map(formatStretch)
    const run = runs.at(-1)
    if (run?.hours.join() === hours.join()) run.weekdays.push(weekday)
    else runs.push({ weekdays: [weekday], hours })
  }
  return runs
}
