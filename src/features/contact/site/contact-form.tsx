'use client'

import type { ReactNode } from 'react'

import { Field } from '@/ui/field'
import { Submit, TextInput, useFieldError, useTyped } from '@/ui/site/action-form'
import { PublicForm } from '@/ui/site/public-form'

import { texts } from '../texts/es'
import { sendMessageAction } from './actions'

/** A product's page links here with its reference. The page is cached, so only the browser sees it. */
function startWithProduct(box: HTMLTextAreaElement | null): void {
  const reference = /[?&]prenda=(P-\d+)/.exec(location.search)?.[1]
  if (box && reference && !box.value) box.value = texts.about(reference)
}

function MessageBox(): ReactNode {
  const typed = useTyped()
  return (
    <Field label={texts.message} error={useFieldError('message')} className="col-span-full">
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

export function ContactForm({ privacyNote }: { privacyNote: string }): ReactNode {
  return (
    <PublicForm
      action={sendMessageAction}
      anchor="mensaje"
      thanks={texts.sent}
      className="grid grid-cols-1 gap-4 sm:grid-cols-2"
    >
      <TextInput name="name" label={texts.name} autoComplete="name" required />
      <TextInput name="phone" label={texts.phone} type="tel" autoComplete="tel" />
      <TextInput
        name="email"
        label={texts.email}
        type="email"
        autoComplete="email"
        required
        className="col-span-full"
      />
      <MessageBox />
      <label hidden>
        {texts.trap}
        <input name="website" autoComplete="off" />
      </label>
      <p className="text-ink-soft col-span-full text-sm">
        {privacyNote}{' '}
        <a href="/legal/privacidad" className="link">
          {texts.privacyLink}
        </a>
        .
      </p>
      <Submit working={texts.sending}>{texts.send}</Submit>
    </PublicForm>
  )
}
