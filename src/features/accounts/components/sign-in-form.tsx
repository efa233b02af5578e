'use client'

import type { ReactNode } from 'react'

import { ActionForm, Submit } from '@/ui/site/action-form'

import { signInAction } from '../actions'
import { texts } from '../texts'
import { EmailInput, PasswordInput } from './inputs'
import { useArrive } from './use-arrive'

export function SignInForm({ next }: { next: string }): ReactNode {
  return (
    <ActionForm
      action={(values) => signInAction({ ...values, next })}
      onDone={useArrive(texts.signIn.welcome)}
    >
      <EmailInput />
      <PasswordInput autoComplete="current-password" />
      <Submit>{texts.signIn.submit}</Submit>
    </ActionForm>
  )
}
