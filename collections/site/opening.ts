import type { Field, TextFieldSingleValidation } from 'payload'

import { es } from '@/domain/copy/es'
import type { Closure } from '@/domain/opening/calendar'
import { type Weekday, WEEKDAY_NAMES, WEEKDAYS } from '@/domain/opening/hours'
import { openingRules } from '@/domain/opening/rules'
import { typedText } from '@/domain/schemas'
import { capitalised } from '@/domain/text'

import { withBasque } from '../fields/basque'
import { anyDay, checkDay, ruledText, typedDay } from '../fields/text'

const SPLIT_DAY = '9:00-11:50 y 17:00-20:00'

const USUAL_WEEK: Partial<Record<Weekday, string>> = {
  monday: SPLIT_DAY,
  tuesday: SPLIT_DAY,
  wednesday: SPLIT_DAY,
  thursday: SPLIT_DAY,
  friday: SPLIT_DAY,
  saturday: '9:30-13:00',
}

const validateLastDay: TextFieldSingleValidation = (value, options) => {
  const verdict = checkDay(openingRules.day, value, options)
  const first = anyDay.safeParse((options.siblingData as Partial<Closure>).from).data
  if (verdict !== true || !first) return verdict
  return first <= anyDay.parse(value) || 'El último día no puede ser anterior al primero'
}

export const openingFields: Field[] = [
  {
    name: 'hours',
    label: 'Horario de la tienda',
    type: 'group',
    admin: { description: `Escríbelo como «${SPLIT_DAY}» o «de 10 a 14». Un día en blanco está cerrado.` },
    fields: WEEKDAYS.map((name) =>
      ruledText(openingRules.hours, {
        name,
        label: capitalised(WEEKDAY_NAMES[name]),
        defaultValue: USUAL_WEEK[name],
        admin: { placeholder: 'Cerrado' },
      }),
    ),
  },
  withBasque(
    typedText(120),
    ruledText(typedText(120), {
      name: 'messagingHours',
      label: 'Horario de WhatsApp',
      defaultValue: es.messagingHours,
    }),
  ),
  ruledText(openingRules.holidays, {
    name: 'holidays',
    label: 'Festivos de todos los años',
    defaultValue: '1/1, 6/1, 1/5, 25/7, 15/8, 12/10, 1/11, 6/12, 8/12, 25/12',
    admin: {
      description: 'Añade los de tu localidad. Los que cambian de fecha, como Semana Santa, son cierres.',
    },
  }),
  {
    name: 'closures',
    label: 'Cierres',
    labels: { singular: 'cierre', plural: 'cierres' },
    type: 'array',
    maxRows: 30,
    admin: {
      description: 'Cada cierre se anuncia en todas las páginas desde dos semanas antes hasta que termina.',
    },
    fields: [
      {
        type: 'row',
        fields: [
          typedDay(openingRules.day, { name: 'from', label: 'Primer día cerrado', required: true }),
          typedDay(openingRules.day, {
            name: 'to',
            label: 'Último día cerrado',
            required: true,
            validate: validateLastDay,
          }),
        ],
      },
      withBasque(
        typedText(140),
        ruledText(typedText(140), {
          name: 'reason',
          label: 'Aviso (opcional)',
          admin: { placeholder: 'Nos vamos de vacaciones.' },
        }),
      ),
    ],
  },
]
