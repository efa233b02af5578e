'use client'

import type { ReactNode } from 'react'
import { toast } from 'sonner'

import type { PasswordKind } from '@/domain/account'
import { ActionForm, Submit, TextInput } from '@/ui/site/action-form'
import { EditForm } from '@/ui/site/edit-form'

import type { Profile } from '../requests'
import { changePasswordAction, updateProfileAction } from './actions'
import { useFormWords } from './form-words'
import { EmailInput, HiddenUsername, NameInputs, PasswordInput } from './inputs'

export function ProfileForm({
  profile,
  pendingEmail,
}: {
  profile: Profile
  pendingEmail: ReactNode
}): ReactNode {
  const words = useFormWords().profile
  return (
    <EditForm
      stored={profile}
      save={(changes, seen) => updateProfileAction({ ...changes, seen })}
      done={words.done}
    >
      <NameInputs firstName={profile.firstName} lastName={profile.lastName} />
      <EmailInput autoComplete="email" defaultValue={profile.email} hint={words.emailHint} />
      {pendingEmail}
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
    </EditForm>
  )
}

export function PasswordForm({
  email,
  hasPassword,
  kind,
  pendingEmail,
}: {
  email: string
  hasPassword: boolean
  kind: PasswordKind
  pendingEmail: ReactNode
}): ReactNode {
  const texts = useFormWords()
  const words = texts.changePassword
  return (
    <ActionForm
      action={changePasswordAction}
      onDone={(said, form) => {
        toast.success(said)
        form.reset()
      }}
    >
      <p className="text-ink-soft">{hasPassword ? words.lead : words.firstLead}</p>
      {pendingEmail}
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
