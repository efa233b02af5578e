'use server'

import { refresh } from 'next/cache'

import type { FormAnswer, Result } from '@/domain/result'
import type { Translated } from '@/domain/wording'
import { answerForm } from '@/platform/requests/answer-form'
import { attempt } from '@/platform/requests/attempt'
import { currentRequest } from '@/platform/requests/current-request'

import { faults } from '../texts/faults'
import { addOwnAlert, askForAlert } from '../use-cases/ask-for-alert'
import { changeAlerts } from '../use-cases/change-alerts'

const broken: Translated = (locale) => faults[locale].broken

export async function askForAlertAction(_previous: unknown, form: FormData): Promise<FormAnswer> {
  return answerForm(form, broken, (req, values) => askForAlert(req, values, new Date()))
}

export async function changeAlertsAction(_previous: unknown, form: FormData): Promise<FormAnswer> {
  return answerForm(form, broken, async (req, values) => {
    await changeAlerts(req, values, new Date())
    refresh()
  })
}

export async function addOwnAlertAction(values: unknown): Promise<Result<void>> {
  const req = await currentRequest()
  return attempt(req, broken, async () => {
    await addOwnAlert(req, values, new Date())
    refresh()
  })
}
