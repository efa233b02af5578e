'use server'

import type { FormAnswer } from '@/domain/result'
import { answerForm } from '@/platform/requests/answer-form'

import { faults } from '../texts/faults'
import { sendMessage } from '../use-cases/send-message'

export async function sendMessageAction(_previous: unknown, form: FormData): Promise<FormAnswer> {
  return answerForm(form, (locale) => faults[locale].broken, sendMessage)
}
