import { basqueAtTime, basqueDayOfYear } from '@/domain/basque'
import type { Day } from '@/domain/days'
import type { Localized } from '@/domain/locale'
import { type Weekday, WEEKDAY_NAMES } from '@/domain/opening/hours'
import { capitalised } from '@/domain/text'

/** Such as `9:30`. */
type Time = Record<'time', string>

const dayAndMonth = new Intl.DateTimeFormat('es-ES', { day: 'numeric', month: 'long', timeZone: 'UTC' })

function named(day: Day): string {
  return dayAndMonth.format(new Date(day))
}

function withArticle(time: string): string {
  return `${time.startsWith('1:') ? 'la' : 'las'} ${time}`
}

const es = {
  weekdays: WEEKDAY_NAMES,
  twoDays: ({ first, last }: Record<'first' | 'last', string>) => `${first} y ${last}`,
  manyDays: ({ first, last }: Record<'first' | 'last', string>) => `${first} a ${last}`,
  holidays: 'Festivos',
  closed: 'Cerrado',
  closesOn: ({ day }: { day: Day }) => `Cerramos el ${named(day)}.`,
  closesBetween: ({ firstDay, lastDay }: Record<'firstDay' | 'lastDay', Day>) =>
    `Cerramos del ${named(firstDay)} al ${named(lastDay)}.`,
  openNow: ({ time }: Time) => `Abierto ahora, hasta ${withArticle(time)}`,
  closedNow: 'Cerrado ahora',
  opensToday: ({ time }: Time) => `Cerrado ahora. Abrimos hoy a ${withArticle(time)}`,
  opensTomorrow: ({ time }: Time) => `Cerrado ahora. Abrimos mañana a ${withArticle(time)}`,
  opensThisWeek: ({ weekday, time }: Time & { weekday: string }) =>
    `Cerrado ahora. Abrimos el ${weekday} a ${withArticle(time)}`,
  opensLater: ({ day, time }: Time & { day: Day }) =>
    `Cerrado ahora. Abrimos el ${named(day)} a ${withArticle(time)}`,
}

const BASQUE_WEEKDAYS: Record<Weekday, string> = {
  monday: 'astelehena',
  tuesday: 'asteartea',
  wednesday: 'asteazkena',
  thursday: 'osteguna',
  friday: 'ostirala',
  saturday: 'larunbata',
  sunday: 'igandea',
}

/** `ostirala` and `igandea` take their endings as `ostirale-` and `igande-`. */
function stem(weekday: string): string {
  return weekday.replace(/e?a$/, 'e')
}

const eu: typeof es = {
  weekdays: BASQUE_WEEKDAYS,
  twoDays: ({ first, last }) => `${first} eta ${last}`,
  manyDays: ({ first, last }) => `${stem(first)}tik ${stem(last)}ra`,
  holidays: 'Jaiegunak',
  closed: 'Itxita',
  closesOn: ({ day }) => `Denda itxita egongo da ${basqueDayOfYear(day, 'on')}.`,
  closesBetween: ({ firstDay, lastDay }) =>
    `Denda itxita egongo da ${basqueDayOfYear(firstDay, 'from')} ${basqueDayOfYear(lastDay, 'to')}.`,
  openNow: ({ time }) => `Irekita orain, ${time} arte`,
  closedNow: 'Itxita orain',
  opensToday: ({ time }) => `Itxita orain. Gaur irekiko dugu, ${basqueAtTime(time)}`,
  opensTomorrow: ({ time }) => `Itxita orain. Bihar irekiko dugu, ${basqueAtTime(time)}`,
  opensThisWeek: ({ weekday, time }) =>
    `Itxita orain. ${capitalised(stem(weekday))}an irekiko dugu, ${basqueAtTime(time)}`,
  opensLater: ({ day, time }) =>
    `Itxita orain. ${capitalised(basqueDayOfYear(day, 'on'))} irekiko dugu, ${basqueAtTime(time)}`,
}

export const openingTexts: Localized<typeof es> = { es, eu }
