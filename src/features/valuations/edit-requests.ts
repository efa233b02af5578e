import { z } from 'zod'

import { uidSchema } from '@/domain/schemas'
import { REASONS } from '@/domain/valuation/explanation'
import { explanationSchema, headerSchema, lineSchema, notesSchema } from '@/domain/valuation/inputs'

import { aboutValuation } from './requests'

// An edit holds the fields that changed and, in `seen`, what the screen showed in them, as it is stored.

const seenHeader = z.object({ client: z.int(), date: z.string(), receivedCount: z.int() }).partial()
export const headerEditRequest = headerSchema
  .partial()
  .extend({ ...aboutValuation.shape, seen: seenHeader.optional() })

const seenLine = z
  .object({ price: z.int(), quantity: z.int(), code: z.string(), size: z.string().nullable() })
  .partial()
export const lineEditRequest = lineSchema.partial().extend({ uid: uidSchema, seen: seenLine.optional() })

const seenText = z.string().trim().optional()
export const notesRequest = z.object({ notes: notesSchema, seen: seenText })
export const messageRequest = explanationSchema.pick({ message: true }).extend({ seen: seenText })

export const refusedRequest = z.object({ uid: uidSchema, reason: z.enum(REASONS), by: z.literal([1, -1]) })
