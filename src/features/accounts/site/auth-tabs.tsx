'use client'

import { MailCheck } from 'lucide-react'
import { type ChangeEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'

import { useHydrated } from '@/ui/use-hydrated'

import { RecoveryForm, RegisterForm, SignInForm } from './auth-forms'
import { useFormWords } from './form-words'

export type AuthView = 'login' | 'register' | 'recovery'

const TABS = ['login', 'register'] as const

/** It stays until the person moves on, unlike a toast, because it says what to do next. */
function MailSent({ children }: { children: string }): ReactNode {
  const ref = useRef<HTMLParagraphElement>(null)
  useEffect(() => {
    ref.current?.focus()
  }, [])
  return (
    <p
      ref={ref}
      role="status"
      tabIndex={-1}
      className="bg-sage-soft flex scroll-mt-28 gap-3 rounded-xl px-4 py-3 font-medium outline-none"
    >
      <MailCheck aria-hidden className="text-sage-deep mt-0.5 shrink-0" />
      {children}
    </p>
  )
}

export function AuthTabs({ next, initial }: { next: string; initial: AuthView }): ReactNode {
  const texts = useFormWords()
  const [{ view, sent }, setState] = useState<{ view: AuthView; sent?: string }>({ view: initial })
  const [email, setEmail] = useState('')
  const address = {
    defaultValue: email,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => {
      setEmail(target.value)
    },
  }
  const hydrated = useHydrated()
  const tab = view === 'register' ? 'register' : 'login'
  const show = (shown: AuthView, message?: string) => () => {
    setState({ view: shown, sent: message })
  }

  function moveByArrow({ key, currentTarget }: KeyboardEvent): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return
    const other = currentTarget.querySelector<HTMLButtonElement>('[aria-selected=false]')
    other?.focus()
    other?.click()
  }

  return (
    <>
      <div
        role="tablist"
        aria-label={texts.signIn.title}
        className="bg-sand grid grid-cols-2 rounded-full p-1"
        onKeyDown={moveByArrow}
      >
        {TABS.map((id) => (
          <button
            key={id}
            id={`tab-${id}`}
            type="button"
            role="tab"
            aria-selected={id === tab}
            aria-controls={`panel-${id}`}
            tabIndex={id === tab ? 0 : -1}
            disabled={!hydrated}
            className="aria-selected:bg-paper min-h-11 cursor-pointer rounded-full px-1 text-sm font-semibold aria-selected:shadow-sm sm:text-base"
            onClick={show(id)}
          >
            {id === 'login' ? texts.signIn.tab : texts.register.tab}
          </button>
        ))}
      </div>
      {sent && <MailSent>{sent}</MailSent>}
      <div id={`panel-${tab}`} role="tabpanel" aria-labelledby={`tab-${tab}`} className="grid gap-2">
        {view === 'login' && <SignInForm next={next} address={address} />}
        {view === 'recovery' && (
          <RecoveryForm address={address} onDone={show('login', texts.recovery.done)} />
        )}
        {view === 'register' ? (
          <RegisterForm onDone={show('register', texts.register.done)} />
        ) : (
          <button
            type="button"
            className="link min-h-11 cursor-pointer"
            disabled={!hydrated}
            onClick={show(view === 'login' ? 'recovery' : 'login')}
          >
            {view === 'login' ? texts.signIn.forgot : texts.recovery.back}
          </button>
        )}
      </div>
    </>
  )
}
