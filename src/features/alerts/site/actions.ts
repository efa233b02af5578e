'use server'

import { refresh } from 'next/cache'

import type { FormAnswer, Result } from '@/domain/result'
import { answerForm } from '@/platform/requests/answer-form'
import { attempt } from '@/platform/requests/attempt'
import { currentRequest } from '@/platform/requests/current-request'

import { texts } from '../texts/es'
import { addOwnAlert, askForAlert } from '../use-cases/ask-for-alert'
import { changeAlerts } from '../use-cases/change-alerts'

export async function askForAlertAction(_previous: unknown, form: FormData): Promise<FormAnswer> {
  return answerForm(form, texts.faults.broken, (req, values) => askForAlert(req, values, new Date()))
}

export async function changeAlertsAction(_previous: unknown, form: FormData): Promise<FormAnswer> {
  return answerForm(form, texts.faults.broken, async (req, values) => {
    await changeAlerts(req, values, new Date())
    refresh()
  })
}

export async function addOwnAlertAction(values: unknown): Promise<Result<void>> {
  const req = await currentRequest()
  return attempt(req, texts.faults.broken, async () => {
    await addOwnAlert(req, values, new Date())
    refresh()
  })
}
