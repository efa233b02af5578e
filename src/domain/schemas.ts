import { z } from 'zod'
import { es } from 'zod/locales'

import { dayOf, isDay, parseDay } from './days'
import { formatNumber, parseWhole } from './money'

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

/** Typed text: trimmed, bounded, and free of the characters that PostgreSQL cannot store. */
export function typedText(maxLength: number, whenMissing?: string): z.ZodString {
  const text = z
    .string(whenMissing)
    .overwrite((value) => value.replaceAll('\0', '').toWellFormed().trim())
    .max(maxLength, {
      error: `El texto es demasiado largo: caben ${formatNumber(maxLength)} caracteres`,
      abort: true,
    })
  return whenMissing ? text.min(1, { error: whenMissing, abort: true }) : text
}

export function emailSchema(whenMissing: string): z.ZodType<string, string> {
  return typedText(254, whenMissing).toLowerCase().pipe(z.email('El email no es válido'))
}

export function phoneSchema(whenMissing?: string): z.ZodType<string, string> {
  return typedText(40, whenMissing).refine(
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

/** The same, when it is not after today. */
export function pastDaySchema(whenMissing: string, now?: Date): z.ZodType<string, string> {
  return daySchema(whenMissing).refine(
    (day) => day <= dayOf(now ?? new Date()),
    'La fecha no puede ser futura',
  )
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
