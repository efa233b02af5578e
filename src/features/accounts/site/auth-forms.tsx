'use client'

import { type ChangeEventHandler, type ReactNode, useState } from 'react'

import { maskDay } from '@/domain/days'
import { ActionButton } from '@/ui/site/action-button'
import { ActionForm, Submit, TextInput } from '@/ui/site/action-form'

import { registerAction, requestRecoveryAction, resendConfirmationAction, signInAction } from './actions'
import { useFormWords } from './form-words'
import { CodeInput, EmailInput, NameInputs, PasswordInput } from './inputs'

/** The address that has been typed, which signing in and recovering a password hand to each other. */
interface Address {
  defaultValue: string
  onChange: ChangeEventHandler<HTMLInputElement>
}

export function SignInForm({ next, address }: { next: string; address: Address }): ReactNode {
  const texts = useFormWords()
  const [tried, setTried] = useState('')
  const [withCode, setWithCode] = useState(false)
  return (
    <ActionForm
      action={async (values) => {
        setTried(values.email ?? '')
        const failure = await signInAction({ ...values, next })
        if (failure.code !== 'code_needed' || withCode) return failure
        // Being asked for it is no mistake.
        setWithCode(true)
        return { ok: true, value: null }
      }}
      remedy={({ code }) =>
        code === 'unconfirmed' && (
          <ActionButton action={() => resendConfirmationAction({ email: tried })} done={texts.resend.done}>
            {texts.resend.label}
          </ActionButton>
        )
      }
    >
      <EmailInput {...address} />
      <PasswordInput autoComplete="current-password" />
      {withCode && <CodeInput autoFocus />}
      <Submit>{texts.signIn.submit}</Submit>
    </ActionForm>
  )
}

export function RegisterForm({ onDone }: { onDone: () => void }): ReactNode {
  const texts = useFormWords()
  const words = texts.register
  return (
    <ActionForm
      action={registerAction}
      onDone={(_, form) => {
        form.reset()
        onDone()
      }}
    >
      <NameInputs />
      <EmailInput hint={words.emailHint} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextInput name="phone" label={texts.phone} type="tel" autoComplete="tel" required />
        <TextInput
          name="birthDate"
          label={words.birthDate}
          placeholder={words.dateFormat}
          inputMode="numeric"
          autoComplete="bday"
          maxLength={10}
          required
          onChange={({ target }) => {
            const masked = maskDay(target.value)
            // Writing the same value back would move the caret to the end.
            if (masked !== target.value) target.value = masked
          }}
        />
      </div>
      <PasswordInput autoComplete="new-password" hint={texts.minimums.first} />
      <Submit>{words.submit}</Submit>
    </ActionForm>
  )
}

export function RecoveryForm({ onDone, address }: { onDone: () => void; address: Address }): ReactNode {
  const texts = useFormWords()
  return (
    <ActionForm action={requestRecoveryAction} onDone={onDone}>
      <h2 className="text-2xl">{texts.recovery.title}</h2>
      <EmailInput hint={texts.recovery.lead} autoFocus {...address} />
      <Submit>{texts.recovery.submit}</Submit>
    </ActionForm>
  )
}
