import { z } from 'zod'
import { es } from 'zod/locales'

import { addMonths, type Day, dayOf, isDay, parseDay } from './days'
import { fault, faults } from './faults'
import { parseWhole } from './money'
import { oneLine, visible } from './text'
import { issueSaying, saying, type Wording } from './wording'

const { localeError: inSpanish } = es()

// The faults that no form can produce have no text of their own. Like the others they get a wording, and whoever reads
// it picks the language. Zod has no Basque.
z.config({
  customError: (issue) => {
    const spanish = z.core.util.unwrapMessage(inSpanish(issue))
    return saying((locale) => (locale === 'es' && spanish) || faults[locale].invalid).error(issue)
  },
})

const MAX_ID = 2_147_483_647

export const idSchema = z.int().min(1).max(MAX_ID)

/** A record's id as it stands in an address, or null for anything that cannot be one. */
export function parseId(text: unknown): number | null {
  return typeof text === 'string' ? (idSchema.safeParse(parseWhole(text)).data ?? null) : null
}

/** Made in the browser for each thing to be created, so that a retry cannot create it twice. */
export const uidSchema = z.string().regex(/^[\w-]{16,64}$/)

/** Bounded, and free of the characters that PostgreSQL cannot store. */
function storableText(tidy: (text: string) => string, maxLength: number, whenMissing?: Wording): z.ZodString {
  const text = z
    .string(whenMissing && saying(whenMissing))
    .overwrite((value) => tidy(value.replaceAll('\0', '').toWellFormed()))
    .max(maxLength, { ...saying(fault((says) => says.tooLong({ count: maxLength }))), abort: true })
  return whenMissing ? text.min(1, { ...saying(whenMissing), abort: true }) : text
}

/** One line of text, trimmed. A break that was pasted in becomes a space. */
export function typedText(maxLength: number, whenMissing?: Wording): z.ZodString {
  return storableText((text) => oneLine(visible(text)), maxLength, whenMissing)
}

/** Text that keeps its line breaks. */
export function typedLines(maxLength: number, whenMissing?: Wording): z.ZodString {
  return storableText((text) => text.trim(), maxLength, whenMissing)
}

export function emailSchema(whenMissing: Wording): z.ZodType<string, string> {
  return typedText(254, whenMissing)
    .toLowerCase()
    .pipe(z.email(saying(fault((says) => says.badEmail))))
}

export function phoneSchema(whenMissing?: Wording): z.ZodType<string, string> {
  return typedText(40, whenMissing)
    .overwrite((phone) => phone.replace(/\p{Dash}/gu, '-'))
    .refine(
      (phone) =>
        phone === '' || (/^\+?[\d\s().-]+$/.test(phone) && /^\d{9,15}$/.test(phone.replace(/\D/g, ''))),
      saying(fault((says) => says.badPhone)),
    )
}

/** A day given as `YYYY-MM-DD` or `DD/MM/YYYY`. */
export function daySchema(whenMissing: Wording): z.ZodType<string, string> {
  return typedText(40, whenMissing)
    .transform((text) => parseDay(text) ?? text)
    .refine(isDay, { ...saying(fault((says) => says.noSuchDay)), abort: true })
}

/** How many years before and after today a day of some kind can be. Any further, and its year was mistyped. */
export interface YearsAround {
  back: number
  ahead: number
}

export function farDayFault(day: Day, today: Day, { back, ahead }: YearsAround): Wording | null {
  if (day < addMonths(today, -12 * back)) return fault((says) => says.tooLongAgo({ count: back }))
  if (day <= addMonths(today, 12 * ahead)) return null
  return ahead === 0
    ? fault((says) => says.futureDay)
    : `Revisa el año: para esa fecha faltan más de ${String(ahead)} años`
}

function nearDaySchema(whenMissing: Wording, years: YearsAround): z.ZodType<string, string> {
  return daySchema(whenMissing).superRefine((day, context) => {
    const wording = farDayFault(day, dayOf(new Date()), years)
    if (wording) context.addIssue(issueSaying(wording))
  })
}

const A_LIFETIME = 110

export function pastDaySchema(whenMissing: Wording, yearsBack = A_LIFETIME): z.ZodType<string, string> {
  return nearDaySchema(whenMissing, { back: yearsBack, ahead: 0 })
}

/** For what the shop plans, such as a closure. */
export function plannedDaySchema(whenMissing: Wording): z.ZodType<string, string> {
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
