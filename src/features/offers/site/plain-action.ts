'use server'

import type { FormAnswer } from '@/domain/result'
import { requireSignedIn } from '@/platform/auth/guards'
import { answerForm } from '@/platform/requests/answer-form'

import { offerTexts } from '../texts/texts'
import { takePlainStep } from '../use-cases/take-plain-step'

export async function takePlainStepAction(_previous: unknown, form: FormData): Promise<FormAnswer> {
  return answerForm(
    form,
    (locale) => offerTexts[locale].broken,
    (req, { link, ...typed }) => {
      if (link === undefined) requireSignedIn(req)
      return takePlainStep({ req, now: new Date(), as: 'family', link }, typed)
    },
  )
}
