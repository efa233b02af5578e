'use server'

import { z } from 'zod'

import { TOPICS } from '@/domain/valuation/contact'
import { aboutValuation } from '@/features/valuations/requests'
import { sheetAction, type SheetResult } from '@/features/valuations/staff/sheet-action'

import { mailResult, markTold, noteWhatsAppOpened, renewLink } from '../use-cases/contact-family'

export async function whatsAppOpenedAction(raw: unknown): SheetResult {
  return sheetAction(noteWhatsAppOpened, aboutValuation.extend({ topic: z.enum(TOPICS) }), raw)
}

export async function markToldAction(raw: unknown): SheetResult {
  return sheetAction(markTold, aboutValuation, raw)
}

export async function renewLinkAction(raw: unknown): SheetResult {
  return sheetAction(renewLink, aboutValuation, raw)
}

export async function mailResultAction(raw: unknown): SheetResult {
  return sheetAction(mailResult, aboutValuation, raw, 'No se pudo enviar el email')
}
