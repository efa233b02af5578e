'use client'

import { Eye, EyeOff } from 'lucide-react'
import { type ComponentProps, type ReactNode, useState } from 'react'

import type { PasswordKind } from '@/domain/account'
import { Field } from '@/ui/field'
import { TextInput, useFieldError } from '@/ui/site/action-form'

import { useFormWords } from './form-words'

export function EmailInput(props: Partial<ComponentProps<typeof TextInput>>): ReactNode {
  const texts = useFormWords()
  return (
    <TextInput name="email" label={texts.email} type="email" autoComplete="username" required {...props} />
  )
}

export function CodeInput(props: Partial<ComponentProps<typeof TextInput>>): ReactNode {
  const texts = useFormWords()
  return (
    <TextInput
      name="otp"
      label={texts.code}
      hint={texts.codeHint}
      autoComplete="one-time-code"
      autoCapitalize="characters"
      spellCheck={false}
      required
      {...props}
    />
  )
}

interface PasswordProps {
  name?: string
  label?: string
  hint?: string
  autoComplete: 'current-password' | 'new-password'
}

export function PasswordInput({ name = 'password', label, hint, autoComplete }: PasswordProps): ReactNode {
  const texts = useFormWords()
  const [visible, setVisible] = useState(false)
  const Icon = visible ? EyeOff : Eye
  return (
    <Field label={label ?? texts.password} hint={hint} error={useFieldError(name)}>
      {(control) => (
        <div className="relative">
          <input
            {...control}
            name={name}
            type={visible ? 'text' : 'password'}
            autoComplete={autoComplete}
            autoCapitalize="none"
            required
            className="field__control pr-12"
          />
          <button
            type="button"
            aria-label={visible ? texts.hidePassword : texts.showPassword}
            aria-controls={control.id}
            className="text-ink-soft absolute inset-y-0 right-0 grid w-12 cursor-pointer place-items-center rounded-xl"
            onClick={() => {
              setVisible(!visible)
            }}
          >
            <Icon size={20} aria-hidden />
          </button>
        </div>
      )}
    </Field>
  )
}

export function NewPasswordInputs({ kind }: { kind: PasswordKind }): ReactNode {
  const texts = useFormWords()
  return (
    <>
      <PasswordInput autoComplete="new-password" hint={texts.minimums[kind]} />
      <PasswordInput name="repeat" label={texts.setPassword.repeat} autoComplete="new-password" />
    </>
  )
}

export function NameInputs({ firstName, lastName }: { firstName?: string; lastName?: string }): ReactNode {
  const texts = useFormWords()
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextInput
        name="firstName"
        label={texts.firstName}
        autoComplete="given-name"
        defaultValue={firstName}
        required
      />
      <TextInput
        name="lastName"
        label={texts.lastName}
        autoComplete="family-name"
        defaultValue={lastName}
        required
      />
    </div>
  )
}

/** Tells a password manager whose password this is. */
export function HiddenUsername({ email }: { email: string }): ReactNode {
  return <input type="email" autoComplete="username" value={email} readOnly hidden />
}
