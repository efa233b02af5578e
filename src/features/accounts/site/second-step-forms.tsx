'use client'

import { type ReactNode, useState } from 'react'
import { toast } from 'sonner'

import type { SecondStepState } from '@/domain/account'
import { inFours } from '@/domain/text'
import { ActionButton } from '@/ui/site/action-button'
import { ActionForm, Submit } from '@/ui/site/action-form'

import type { secondStepTexts } from '../texts/second-step'
import type { Pairing } from '../use-cases/own-second-step'
import { signOutAction } from './actions'
import { useFormWords } from './form-words'
import { CodeInput, HiddenUsername, PasswordInput } from './inputs'
import {
  beginSecondStepAction,
  confirmSecondStepAction,
  removeSecondStepAction,
  renewRecoveryCodesAction,
} from './second-step-actions'

interface Worded {
  words: typeof secondStepTexts.es.forms
}

const WAY_OUT = 'link flex min-h-11 cursor-pointer items-center justify-self-center'

function Pair({
  words,
  pairing,
  onDone,
}: Worded & { pairing: Pairing; onDone: (codes: string[]) => void }): ReactNode {
  return (
    <ActionForm action={confirmSecondStepAction} onDone={onDone}>
      <p>{words.scan}</p>
      <img src={pairing.qr} alt={words.qr} className="mx-auto size-60 rounded-xl bg-white p-5" />
      <p className="text-ink-soft text-sm">
        {words.onThatPhone.before}
        <a href={pairing.address} className="link">
          {words.onThatPhone.link}
        </a>
        {words.onThatPhone.after}
      </p>
      <code className="bg-sand/60 rounded-xl px-4 py-3 text-center text-balance select-all">
        {inFours(pairing.key)}
      </code>
      <CodeInput hint={words.sixDigits} inputMode="numeric" />
      <Submit>{words.turnOn}</Submit>
    </ActionForm>
  )
}

/** The button that was pressed was further down than the codes now are. */
function takeFocus(heading: HTMLElement | null): void {
  heading?.focus()
  heading?.scrollIntoView()
}

function RecoveryCodes({
  words,
  codes,
  onDone,
}: Worded & { codes: string[]; onDone: () => void }): ReactNode {
  return (
    <>
      <h2 ref={takeFocus} tabIndex={-1} className="scroll-mt-28 text-2xl outline-none">
        {words.codes}
      </h2>
      <p>
        {words.keepCodes} <strong>{words.onlyOnce}</strong>.
      </p>
      <ul
        aria-label={words.codes}
        className="bg-sand/60 grid gap-1 rounded-xl py-4 text-center font-mono select-all"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <button type="button" className="button" onClick={onDone}>
        {words.codesKept}
      </button>
    </>
  )
}

interface Props extends Worded {
  email: string
  state: SecondStepState
  /** A whole sentence. */
  codesLeft: string
  /** The shop can no longer read the app's key. */
  unreadable: boolean
}

function Manage({
  words,
  email,
  codesLeft,
  unreadable,
  onCodes,
}: Props & { onCodes: (codes: string[]) => void }): ReactNode {
  const [task, setTask] = useState<'renew' | 'remove' | null>(null)
  const password = (
    <>
      <HiddenUsername email={email} />
      <PasswordInput autoComplete="current-password" />
    </>
  )
  const choice = (label: string, chosen: typeof task): ReactNode => (
    <button
      type="button"
      className="button button--quiet"
      onClick={() => {
        setTask(chosen)
      }}
    >
      {label}
    </button>
  )

  if (task === 'renew')
    return (
      <ActionForm action={renewRecoveryCodesAction} onDone={onCodes}>
        <p>{words.renewWarning}</p>
        {password}
        <Submit>{words.renew}</Submit>
        {choice(words.cancel, null)}
      </ActionForm>
    )
  if (task === 'remove')
    return (
      <ActionForm action={removeSecondStepAction} onDone={() => toast.success(words.turnedOff)}>
        <p>{words.turnOffWarning}</p>
        {password}
        <Submit>{words.turnOff}</Submit>
        {choice(words.cancel, null)}
      </ActionForm>
    )
  return (
    <>
      {unreadable && <p className="bg-honey-soft rounded-xl px-4 py-3">{words.unreadable}</p>}
      <p>{codesLeft}</p>
      <p>{words.newPhone}</p>
      {choice(words.renew, 'renew')}
      {choice(words.turnOff, 'remove')}
    </>
  )
}

function WayOut({ words, state }: Props): ReactNode {
  const { signOut } = useFormWords()
  if (state !== 'due')
    return (
      <a href="/admin" className={WAY_OUT}>
        {words.backOffice}
      </a>
    )
  return (
    <ActionButton action={signOutAction} done={signOut.done} className={WAY_OUT}>
      {signOut.label}
    </ActionButton>
  )
}

export function SecondStepForms(props: Props): ReactNode {
  const { words, email, state } = props
  const [pairing, setPairing] = useState<Pairing | null>(null)
  const [codes, setCodes] = useState<string[] | null>(null)
  if (pairing && state === 'on') setPairing(null)

  if (codes)
    return (
      <RecoveryCodes
        words={words}
        codes={codes}
        onDone={() => {
          setCodes(null)
        }}
      />
    )
  return (
    <>
      {state === 'on' && <Manage {...props} onCodes={setCodes} />}
      {pairing && <Pair words={words} pairing={pairing} onDone={setCodes} />}
      {state !== 'on' && !pairing && (
        <ActionForm action={beginSecondStepAction} onDone={setPairing}>
          <HiddenUsername email={email} />
          <PasswordInput autoComplete="current-password" hint={words.beginHint} />
          <Submit>{words.begin}</Submit>
        </ActionForm>
      )}
      <WayOut {...props} />
    </>
  )
}
