'use client'

import type { ReactNode } from 'react'
import { toast } from 'sonner'

import type { PasswordKind } from '@/domain/account'
import { ActionForm, Submit, TextInput } from '@/ui/site/action-form'

import { changePasswordAction, updateProfileAction } from '../actions'
import type { Profile } from '../requests'
import { texts } from '../texts'
import { EmailInput, HiddenUsername, NameInputs, PasswordInput } from './inputs'

export function ProfileForm({
  profile,
  pendingEmail,
}: {
  profile: Profile
  pendingEmail?: string
}): ReactNode {
  const words = texts.profile
  return (
    <ActionForm
      action={updateProfileAction}
      onDone={(_, form) => {
        toast.success(words.done)
        // The box goes back to the address in force; the new one is announced under it.
        const email = form.elements.namedItem('email')
        if (email instanceof HTMLInputElement) email.value = profile.email
      }}
    >
      <NameInputs firstName={profile.firstName} lastName={profile.lastName} />
      <EmailInput autoComplete="email" defaultValue={profile.email} hint={words.emailHint} />
      {pendingEmail && (
        <p role="status" className="bg-honey-soft rounded-xl px-4 py-3 wrap-anywhere">
          {words.pendingEmail(pendingEmail)}
        </p>
      )}
      <TextInput
        name="phone"
        label={words.optionalPhone}
        type="tel"
        autoComplete="tel"
        defaultValue={profile.phone}
      />
      <div className="grid sm:justify-start">
        <Submit>{words.submit}</Submit>
      </div>
    </ActionForm>
  )
}

export function PasswordForm({
  email,
  hasPassword,
  kind,
}: {
  email: string
  hasPassword: boolean
  kind: PasswordKind
}): ReactNode {
  const words = texts.changePassword
  return (
    <ActionForm
      action={changePasswordAction}
      onDone={(_, form) => {
        toast.success(words.done)
        form.reset()
      }}
    >
      <p className="text-ink-soft">{hasPassword ? words.lead : words.firstLead}</p>
      <HiddenUsername email={email} />
      {hasPassword && <PasswordInput name="current" label={words.current} autoComplete="current-password" />}
      <PasswordInput label={words.next} hint={texts.minimums[kind]} autoComplete="new-password" />
      <PasswordInput name="repeat" label={words.repeat} autoComplete="new-password" />
      <div className="grid sm:justify-start">
        <Submit>{hasPassword ? words.submit : words.create}</Submit>
      </div>
    </ActionForm>
  )
}
