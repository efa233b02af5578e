'use client'

import { type ReactNode, useState } from 'react'
import { toast } from 'sonner'

import type { SecondStepState } from '@/domain/account'
import { counted, inFours } from '@/domain/text'
import { ActionButton } from '@/ui/site/action-button'
import { ActionForm, Submit } from '@/ui/site/action-form'

import { texts } from '../texts/es'
import type { Pairing } from '../use-cases/own-second-step'
import { signOutAction } from './actions'
import { CodeInput, HiddenUsername, PasswordInput } from './inputs'
import {
  beginSecondStepAction,
  confirmSecondStepAction,
  removeSecondStepAction,
  renewRecoveryCodesAction,
} from './second-step-actions'

const WAY_OUT = 'link flex min-h-11 cursor-pointer items-center justify-self-center'

function Pair({ pairing, onDone }: { pairing: Pairing; onDone: (codes: string[]) => void }): ReactNode {
  return (
    <ActionForm action={confirmSecondStepAction} onDone={onDone}>
      <p>
        Escanea este código con una aplicación de autenticación, como Google Authenticator o Contraseñas de
        Apple.
      </p>
      <img
        src={pairing.qr}
        alt="Código QR para la aplicación"
        className="mx-auto size-60 rounded-xl bg-white p-5"
      />
      <p className="text-ink-soft text-sm">
        Si estás en ese móvil,{' '}
        <a href={pairing.address} className="link">
          ábrelo en la aplicación
        </a>{' '}
        o escribe en ella esta clave:
      </p>
      <code className="bg-sand/60 rounded-xl px-4 py-3 text-center text-balance select-all">
        {inFours(pairing.key)}
      </code>
      <CodeInput hint="Las 6 cifras que muestra la aplicación." inputMode="numeric" />
      <Submit>Activar</Submit>
    </ActionForm>
  )
}

/** The button that was pressed was further down than the codes now are. */
function takeFocus(heading: HTMLElement | null): void {
  heading?.focus()
  heading?.scrollIntoView()
}

function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  return (
    <>
      <h2 ref={takeFocus} tabIndex={-1} className="scroll-mt-28 text-2xl outline-none">
        Códigos de recuperación
      </h2>
      <p>
        Si pierdes el móvil, cada uno te deja entrar una vez. Imprímelos o apúntalos, y guárdalos en otro
        sitio: <strong>no volverás a verlos</strong>.
      </p>
      <ul
        aria-label="Códigos de recuperación"
        className="bg-sand/60 grid gap-1 rounded-xl py-4 text-center font-mono select-all"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <button type="button" className="button" onClick={onDone}>
        Ya los he guardado
      </button>
    </>
  )
}

interface Props {
  email: string
  state: SecondStepState
  codesLeft: number
  /** The shop can no longer read the app's key. */
  unreadable: boolean
}

function Manage({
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
        <p>Los códigos de recuperación que tienes ahora dejarán de valer.</p>
        {password}
        <Submit>Crear códigos nuevos</Submit>
        {choice('Cancelar', null)}
      </ActionForm>
    )
  if (task === 'remove')
    return (
      <ActionForm action={removeSecondStepAction} onDone={() => toast.success('Verificación desactivada')}>
        <p>Tu aplicación y tus códigos dejarán de valer, y se cerrará tu sesión en los demás dispositivos.</p>
        {password}
        <Submit>Desactivar</Submit>
        {choice('Cancelar', null)}
      </ActionForm>
    )
  return (
    <>
      {unreadable && (
        <p className="bg-honey-soft rounded-xl px-4 py-3">
          La tienda ha cambiado de secreto y ya no reconoce tu aplicación. Desactívala y vuelve a activarla.
        </p>
      )}
      <p>Tienes {counted(codesLeft, 'código', 'códigos')} de recuperación sin usar.</p>
      <p>Si pierdes el móvil o lo cambias, desactívala y vuelve a activarla con el nuevo.</p>
      {choice('Crear códigos nuevos', 'renew')}
      {choice('Desactivar', 'remove')}
    </>
  )
}

function WayOut({ state }: Pick<Props, 'state'>): ReactNode {
  if (state !== 'due')
    return (
      <a href="/admin" className={WAY_OUT}>
        Ir a la zona de gestión
      </a>
    )
  return (
    <ActionButton action={signOutAction} done={texts.signOut.done} className={WAY_OUT}>
      {texts.signOut.label}
    </ActionButton>
  )
}

export function SecondStepForms(props: Props): ReactNode {
  const { email, state } = props
  const [pairing, setPairing] = useState<Pairing | null>(null)
  const [codes, setCodes] = useState<string[] | null>(null)
  if (pairing && state === 'on') setPairing(null)

  if (codes)
    return (
      <RecoveryCodes
        codes={codes}
        onDone={() => {
          setCodes(null)
        }}
      />
    )
  return (
    <>
      {state === 'on' && <Manage {...props} onCodes={setCodes} />}
      {pairing && <Pair pairing={pairing} onDone={setCodes} />}
      {state !== 'on' && !pairing && (
        <ActionForm action={beginSecondStepAction} onDone={setPairing}>
          <HiddenUsername email={email} />
          <PasswordInput autoComplete="current-password" hint="Escríbela para empezar." />
          <Submit>Continuar</Submit>
        </ActionForm>
      )}
      <WayOut state={state} />
    </>
  )
}
