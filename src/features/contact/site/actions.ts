'use server'

import type { FormAnswer } from '@/domain/result'
import { answerForm } from '@/platform/requests/answer-form'

import { texts } from '../texts/es'
import { sendMessage } from '../use-cases/send-message'

export async function sendMessageAction(_previous: unknown, form: FormData): Promise<FormAnswer> {
  return answerForm(form, texts.broken, sendMessage)
}
