import { plannedDaySchema, typedText } from '../schemas'
import { parseHolidays } from './calendar'
import { parseStretches } from './hours'

export const openingRules = {
  hours: typedText(80).refine(
    (typed) => parseStretches(typed) !== null,
    'Escribe los tramos en orden, como 9:00-11:50 y 17:00-20:00, o «Cerrado»',
  ),
  holidays: typedText(400).refine(
    (typed) => parseHolidays(typed) !== null,
    'Escribe cada festivo como día/mes, separados por comas: 1/1, 25/12',
  ),
  day: plannedDaySchema('Indica el día'),
}
