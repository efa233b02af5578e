'use client'

import type { ReactNode } from 'react'
import { toast } from 'sonner'

import { ActionForm, Submit } from '@/ui/site/action-form'

import { addOwnAlertAction } from './actions'
import type { WishChoices } from './wish-choices'
import { WishFields } from './wish-fields'

export function OwnAlertForm({
  choices,
  save,
  saved,
}: {
  choices: WishChoices
  save: string
  saved: string
}): ReactNode {
  return (
    <ActionForm
      action={addOwnAlertAction}
      onDone={(_, form) => {
        form.reset()
        toast.success(saved)
      }}
    >
      <WishFields {...choices} />
      <Submit>{save}</Submit>
    </ActionForm>
  )
}
