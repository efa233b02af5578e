import { addDays, type Day, daysBetween, mondayOf } from '../days'

const FIXED_CLOSINGS = ['01-01', '05-01', '12-25', '12-26']

/** The Sunday after the Church's first full moon of spring, which the year's place in a 19-year cycle gives. */
function easterSunday(year: number): Day {
  const century = Math.floor(year / 100)
  const drift = century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25)
  const cycle = year % 19
  const days = (19 * cycle + 15 + drift) % 30
  const early = days === 29 || (days === 28 && cycle > 10)
  const fullMoon = addDays(`${String(year)}-03-21`, early ? days - 1 : days)
  return addDays(mondayOf(addDays(fullMoon, 1)), 6)
}

function banksSettle(day: Day): boolean {
  const weekend = daysBetween(mondayOf(day), day) >= 5
  const easter = easterSunday(Number(day.slice(0, 4)))
  const goodFridayToEasterMonday = day >= addDays(easter, -2) && day <= addDays(easter, 1)
  return !weekend && !goodFridayToEasterMonday && !FIXED_CLOSINGS.includes(day.slice(5))
}

/** That day, or the first after it on which euro transfers settle between banks. */
export function settlementDay(day: Day): Day {
  return banksSettle(day) ? day : settlementDay(addDays(day, 1))
}
