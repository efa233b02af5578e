import { z } from 'zod'
import { es } from 'zod/locales'

import { addMonths, type Day, dayOf, isDay, parseDay } from './days'
import { formatNumber, parseWhole } from './money'
import { oneLine, visible } from './text'

// For the faults that no form can produce and so have no text of their own.
z.config(es())

const MAX_ID = 2_147_483_647

export const idSchema = z.int().min(1).max(MAX_ID)

/** A record's id as it stands in an address, or null for anything that cannot be one. */
export function parseId(text: unknown): number | null {
  return typeof text === 'string' ? (idSchema.safeParse(parseWhole(text)).data ?? null) : null
}

/** Made in the browser for each thing to be created, so that a retry cannot create it twice. */
export const uidSchema = z.string().regex(/^[\w-]{16,64}$/)

/** Bounded, and free of the characters that PostgreSQL cannot store. */
function storableText(tidy: (text: string) => string, maxLength: number, whenMissing?: string): z.ZodString {
  const text = z
    .string(whenMissing)
    .overwrite((value) => tidy(value.replaceAll('\0', '').toWellFormed()))
    .max(maxLength, {
      error: `El texto es demasiado largo: caben ${formatNumber(maxLength)} caracteres`,
      abort: true,
    })
  return whenMissing ? text.min(1, { error: whenMissing, abort: true }) : text
}

/** One line of text, trimmed. A break that was pasted in becomes a space. */
export function typedText(maxLength: number, whenMissing?: string): z.ZodString {
  return storableText((text) => oneLine(visible(text)), maxLength, whenMissing)
}

/** Text that keeps its line breaks. */
export function typedLines(maxLength: number, whenMissing?: string): z.ZodString {
  return storableText((text) => text.trim(), maxLength, whenMissing)
}

export function emailSchema(whenMissing: string): z.ZodType<string, string> {
  return typedText(254, whenMissing).toLowerCase().pipe(z.email('El email no es válido'))
}

export function phoneSchema(whenMissing?: string): z.ZodType<string, string> {
  return typedText(40, whenMissing)
    .overwrite((phone) => phone.replace(/\p{Dash}/gu, '-'))
    .refine(
      (phone) =>
        phone === '' || (/^\+?[\d\s().-]+$/.test(phone) && /^\d{9,15}$/.test(phone.replace(/\D/g, ''))),
      'El teléfono no es válido: escribe sus 9 cifras, con el prefijo si es de otro país',
    )
}

/** A day given as `YYYY-MM-DD` or `DD/MM/YYYY`. */
export function daySchema(whenMissing: string): z.ZodType<string, string> {
  return typedText(40, whenMissing)
    .transform((text) => parseDay(text) ?? text)
    .refine(isDay, { error: 'Esa fecha no existe: escríbela como DD/MM/AAAA', abort: true })
}

/** How many years before and after today a day of some kind can be. Any further, and its year was mistyped. */
export interface YearsAround {
  back: number
  ahead: number
}

export function farDayFault(day: Day, today: Day, { back, ahead }: YearsAround): string | null {
  if (day < addMonths(today, -12 * back))
    return `Revisa el año: la fecha es de hace más de ${String(back)} años`
  if (day <= addMonths(today, 12 * ahead)) return null
  return ahead === 0
    ? 'La fecha no puede ser futura'
    : `Revisa el año: para esa fecha faltan más de ${String(ahead)} años`
}

function nearDaySchema(whenMissing: string, years: YearsAround): z.ZodType<string, string> {
  return daySchema(whenMissing).superRefine((day, context) => {
    const message = farDayFault(day, dayOf(new Date()), years)
    if (message) context.addIssue({ code: 'custom', message })
  })
}

const A_LIFETIME = 110

export function pastDaySchema(whenMissing: string, yearsBack = A_LIFETIME): z.ZodType<string, string> {
  return nearDaySchema(whenMissing, { back: yearsBack, ahead: 0 })
}

/** For what the shop plans, such as a closure. */
export function plannedDaySchema(whenMissing: string): z.ZodType<string, string> {
  return nearDaySchema(whenMissing, { back: 5, ahead: 2 })
}

/** A whole number that a form sends as typed, or a program as a number. An empty box is zero. */
export function typedWhole(
  range: { min: number; max: number },
  texts: { invalid: string; notWhole?: string; tooBig: string },
): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^-?\d*$/.test(value.trim()) ? Number(value) : value),
    z
      .int(texts.notWhole ?? texts.invalid)
      .min(range.min, texts.invalid)
      .max(range.max, texts.tooBig),
  )
}
