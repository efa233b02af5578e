import type { FieldHook } from 'payload'

import { SIZES } from '@/domain/catalogue/product'
import { es } from '@/domain/copy/es'
import { dayOf } from '@/domain/days'
import { plannedDaySchema } from '@/domain/schemas'
import { TYPICAL_PAY } from '@/domain/valuation/typical-pay'

import { typedDay } from '../fields/text'
import { paragraph } from './copy-fields'
import { defineSiteGlobal } from './define'

const lastDayRule = plannedDaySchema('Indica el día').refine(
  (day) => day >= dayOf(new Date()),
  'Ese día ya ha pasado: pon el último día de la pausa, o déjalo en blanco',
)

interface Pause {
  pausedUntil?: string | null
}

/** A pause past its last day is read as none by everyone, this form too, so its date cannot cut the next one short. */
const endPastPause: FieldHook<Pause & { id: number }, boolean | undefined, Pause> = ({
  value,
  siblingData,
}) => {
  if (!siblingData.pausedUntil || siblingData.pausedUntil >= dayOf(new Date())) return value
  siblingData.pausedUntil = null
  return false
}

export const Wanted = defineSiteGlobal({
  slug: 'wanted',
  label: 'Qué necesitamos ahora',
  admin: {
    description: 'Aparece en «Vende tu ropa», para que las familias lo vean antes de preparar la bolsa.',
  },
  fields: [
    { name: 'sizes', label: 'Tallas que buscamos', type: 'select', hasMany: true, options: [...SIZES] },
    {
      name: 'seasons',
      label: 'Temporadas que buscamos',
      type: 'select',
      hasMany: true,
      options: ['primavera', 'verano', 'otoño', 'invierno'],
    },
    paragraph('note', 'Texto', es.wanted.note),
    {
      name: 'paused',
      label: 'Recogida en pausa',
      type: 'checkbox',
      defaultValue: false,
      admin: { description: 'La web avisa de que ahora no aceptáis bolsas, en lugar de invitar a traerlas.' },
      hooks: { afterRead: [endPastPause] },
    },
    typedDay(lastDayRule, {
      name: 'pausedUntil',
      label: 'Último día de la pausa (opcional)',
      admin: { description: 'La web dice cuándo volvéis a recoger, y la pausa se quita sola.' },
    }),
    paragraph('pausedNote', 'Texto durante la pausa', es.wanted.pausedNote),
    {
      name: 'showPayouts',
      label: 'Mostrar lo que solemos pagar',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        description: `Por cada tipo de prenda, según tus ofertas aceptadas del último año. Un tipo aparece cuando has comprado ${String(TYPICAL_PAY.garments)} prendas a ${String(TYPICAL_PAY.families)} familias distintas.`,
      },
    },
  ],
})
