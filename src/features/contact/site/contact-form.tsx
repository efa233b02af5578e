'use client'

import { MailCheck } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import { Field } from '@/ui/field'
import { ActionForm, Submit, TextInput, useFieldError } from '@/ui/site/action-form'

import { texts } from '../texts/es'
import { sendMessageAction } from './actions'

/** A product's page links here with its reference. The page is cached, so only the browser sees it. */
function startWithProduct(box: HTMLTextAreaElement | null): void {
  const reference = /[?&]prenda=(P-\d+)/.exec(location.search)?.[1]
  if (box && reference && !box.value) box.value = texts.about(reference)
}

function MessageBox(): ReactNode {
  return (
    <Field label={texts.message} error={useFieldError('message')} className="col-span-full">
      {(control) => (
        <textarea
          ref={startWithProduct}
          name="message"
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
  const [sent, setSent] = useState(false)
  if (sent) {
    return (
      <div
        role="status"
        tabIndex={-1}
        ref={(note) => note?.focus()}
        className="bg-sage-soft grid justify-items-center gap-2 rounded-3xl px-6 py-12 text-center outline-none"
      >
        <MailCheck size={44} strokeWidth={1.5} aria-hidden className="text-sage-deep" />
        <p className="font-display text-2xl">{texts.sent.title}</p>
        <p>{texts.sent.text}</p>
      </div>
    )
  }

  return (
    <ActionForm
      action={sendMessageAction}
      onDone={() => {
        setSent(true)
      }}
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
      <noscript className="field__error col-span-full">{texts.needsScript}</noscript>
    </ActionForm>
  )
}
