'use client'

import type { ReactNode } from 'react'
import { toast } from 'sonner'

import { ActionForm, Submit } from '@/ui/site/action-form'

import { texts } from '../texts/es'
import { addOwnAlertAction } from './actions'
import type { WishChoices } from './wish-choices'
import { WishFields } from './wish-fields'

export function OwnAlertForm({ choices }: { choices: WishChoices }): ReactNode {
  return (
    <ActionForm
      action={addOwnAlertAction}
      onDone={(_, form) => {
        form.reset()
        toast.success(texts.account.saved)
      }}
    >
      <WishFields {...choices} />
      <Submit>{texts.account.save}</Submit>
    </ActionForm>
  )
}
