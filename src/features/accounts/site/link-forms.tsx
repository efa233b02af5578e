'use client'

import type { ReactNode } from 'react'

import type { PasswordKind } from '@/domain/account'
import { ActionForm, Submit } from '@/ui/site/action-form'

import { becomeFirstAdminAction, redeemLinkAction, setPasswordAction } from './actions'
import { useFormWords } from './form-words'
import { CodeInput, EmailInput, NewPasswordInputs, PasswordInput } from './inputs'

interface RedeemProps {
  code: string
  withPassword: boolean
  withCode: boolean
  /** Going on without the password is then allowed, at the price of choosing a new one. */
  mayForget: boolean
  /** When the person must say whether the registered phone is theirs. */
  phoneQuestion?: string
}

function OtherWay({ request, children }: { request: object; children: string }): ReactNode {
  const texts = useFormWords()
  return (
    <ActionForm action={() => redeemLinkAction(request)}>
      <Submit quiet working={texts.link.working}>
        {children}
      </Submit>
    </ActionForm>
  )
}

/** A button, not a script that posts by itself: some mail scanners run scripts too. */
export function RedeemLinkForm({
  code,
  withPassword,
  withCode,
  mayForget,
  phoneQuestion,
}: RedeemProps): ReactNode {
  const words = useFormWords().link
  const ownsPhone = phoneQuestion !== undefined
  const question = ownsPhone && <p className="text-ink-soft">{phoneQuestion}</p>
  return (
    <>
      {!withPassword && question}
      <ActionForm action={(values) => redeemLinkAction({ ...values, code, ownsPhone })}>
        {withPassword && <PasswordInput autoComplete="current-password" />}
        {withCode && <CodeInput />}
        <Submit working={words.working}>{words.submit}</Submit>
      </ActionForm>
      {withPassword && question}
      {withPassword && mayForget && (
        <OtherWay request={{ code, ownsPhone }}>
          {ownsPhone ? words.forgotten : words.withoutPassword}
        </OtherWay>
      )}
      {ownsPhone && <OtherWay request={{ code }}>{words.notMine}</OtherWay>}
    </>
  )
}

export function FirstAdminForm({ code }: { code: string }): ReactNode {
  const texts = useFormWords()
  return (
    <ActionForm action={(values) => becomeFirstAdminAction({ ...values, code })}>
      <EmailInput />
      <NewPasswordInputs kind="staff" />
      <Submit>{texts.firstAdmin.submit}</Submit>
    </ActionForm>
  )
}

export function SetPasswordForm({ email, kind }: { email: string; kind: PasswordKind }): ReactNode {
  const texts = useFormWords()
  return (
    <ActionForm action={setPasswordAction}>
      <EmailInput value={email} readOnly />
      <NewPasswordInputs kind={kind} />
      <Submit>{texts.setPassword.submit}</Submit>
    </ActionForm>
  )
}
