'use client'

import type { ReactNode } from 'react'

import { passwordMinimum } from '@/domain/account'
import { ActionForm, Submit } from '@/ui/site/action-form'

import { becomeFirstAdminAction, redeemLinkAction, setPasswordAction } from '../actions'
import { texts } from '../texts'
import { EmailInput, NewPasswordInputs } from './inputs'
import { useArrive } from './use-arrive'

/** A button, not a script that posts by itself: some mail scanners run scripts too. */
export function RedeemLinkForm({ code }: { code: string }): ReactNode {
  return (
    <ActionForm action={() => redeemLinkAction({ code })} onDone={useArrive()}>
      <Submit working={texts.link.working}>{texts.link.submit}</Submit>
    </ActionForm>
  )
}

export function FirstAdminForm({ code }: { code: string }): ReactNode {
  return (
    <ActionForm action={(values) => becomeFirstAdminAction({ ...values, code })} onDone={useArrive()}>
      <EmailInput />
      <NewPasswordInputs minimum={passwordMinimum('staff')} />
      <Submit>{texts.firstAdmin.submit}</Submit>
    </ActionForm>
  )
}

export function SetPasswordForm({ email, minimum }: { email: string; minimum: number }): ReactNode {
  return (
    <ActionForm action={setPasswordAction} onDone={useArrive(texts.setPassword.done)}>
      <EmailInput value={email} readOnly />
      <NewPasswordInputs minimum={minimum} />
      <Submit>{texts.setPassword.submit}</Submit>
    </ActionForm>
  )
}
