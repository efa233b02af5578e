'use client'

import { type ReactNode, useCallback } from 'react'

import { Field } from '@/ui/field'
import { Submit, TextInput, useFieldError, useTyped } from '@/ui/site/action-form'
import { PublicForm } from '@/ui/site/public-form'

import type { contactTexts } from '../texts/texts'
import { sendMessageAction } from './actions'

type Words = typeof contactTexts.es.form

function MessageBox({ label, about }: { label: string; about: string }): ReactNode {
  const typed = useTyped()
  // A product's page links here with its reference. The page is cached, so only the browser sees it.
  const startWithProduct = useCallback(
    (box: HTMLTextAreaElement | null) => {
      const reference = /[?&]prenda=(P-\d+)/.exec(location.search)?.[1]
      if (box && reference && !box.value) box.value = about.replace('{reference}', reference)
    },
    [about],
  )
  return (
    <Field label={label} error={useFieldError('message')} className="col-span-full">
      {(control) => (
        <textarea
          ref={startWithProduct}
          name="message"
          defaultValue={typed?.message}
          rows={5}
          required
          className="field__control"
          {...control}
        />
      )}
    </Field>
  )
}

/** `children` say what is done with the sender's data. */
export function ContactForm({ words, children }: { words: Words; children: ReactNode }): ReactNode {
  return (
    <PublicForm
      action={sendMessageAction}
      anchor="mensaje"
      thanks={words.sent}
      className="grid grid-cols-1 gap-4 sm:grid-cols-2"
    >
      <TextInput name="name" label={words.name} autoComplete="name" required />
      <TextInput name="phone" label={words.phone} type="tel" autoComplete="tel" />
      <TextInput
        name="email"
        label={words.email}
        type="email"
        autoComplete="email"
        required
        className="col-span-full"
      />
      <MessageBox label={words.message} about={words.about} />
      <label hidden>
        {words.trap}
        <input name="website" autoComplete="off" />
      </label>
      <p className="text-ink-soft col-span-full text-sm">{children}</p>
      <Submit working={words.sending}>{words.send}</Submit>
    </PublicForm>
  )
}
