'use client'

import type { ReactNode } from 'react'

import type { PasswordKind } from '@/domain/account'
import { ActionForm, Submit } from '@/ui/site/action-form'

import { becomeFirstAdminAction, redeemLinkAction, setPasswordAction } from '../actions'
import { texts } from '../texts'
import { EmailInput, NewPasswordInputs, PasswordInput } from './inputs'

interface RedeemProps {
  code: string
  withPassword: boolean
  /** Going on without the password is then allowed, at the price of choosing a new one. */
  mayForget: boolean
}

/** A button, not a script that posts by itself: some mail scanners run scripts too. */
export function RedeemLinkForm({ code, withPassword, mayForget }: RedeemProps): ReactNode {
  const { submit, working, withoutPassword } = texts.link
  return (
    <>
      <ActionForm action={(values) => redeemLinkAction({ ...values, code })}>
        {withPassword && <PasswordInput autoComplete="current-password" />}
        <Submit working={working}>{submit}</Submit>
      </ActionForm>
      {withPassword && mayForget && (
        <ActionForm action={() => redeemLinkAction({ code })}>
          <Submit quiet working={working}>
            {withoutPassword}
          </Submit>
        </ActionForm>
      )}
    </>
  )
}

export function FirstAdminForm({ code }: { code: string }): ReactNode {
  return (
    <ActionForm action={(values) => becomeFirstAdminAction({ ...values, code })}>
      <EmailInput />
      <NewPasswordInputs kind="staff" />
      <Submit>{texts.firstAdmin.submit}</Submit>
    </ActionForm>
  )
}

export function SetPasswordForm({ email, kind }: { email: string; kind: PasswordKind }): ReactNode {
  return (
    <ActionForm action={setPasswordAction}>
      <EmailInput value={email} readOnly />
      <NewPasswordInputs kind={kind} />
      <Submit>{texts.setPassword.submit}</Submit>
    </ActionForm>
  )
}
