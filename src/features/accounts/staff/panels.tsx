'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState, useTransition } from 'react'

import { counted } from '@/domain/text'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'
import { ScriptedForm } from '@/ui/admin/scripted-form'
import { callServer } from '@/ui/call-server'
import { InputField } from '@/ui/field'
import { formValues } from '@/ui/form-values'

import type { SyncReport } from '../use-cases/sync-accounts'
import { inviteAction, syncAccountsAction } from './actions'

export function InvitePanel(): ReactNode {
  const [error, setError] = useState<string>()
  const [sending, startSending] = useTransition()

  async function send(form: HTMLFormElement): Promise<void> {
    const result = await callServer(() => inviteAction(formValues(form)))
    setError(result.ok ? undefined : result.message)
    if (!result.ok) return
    toast.success(result.value)
    form.reset()
  }

  return (
    <Panel title="Invitar">
      <ScriptedForm
        className="stack"
        onSubmit={(form) => {
          startSending(() => send(form))
        }}
      >
        <InputField
          name="email"
          type="email"
          label="Email"
          hint="Si es el de un cliente, verá sus valoraciones en cuanto active la cuenta."
          autoComplete="off"
          error={error}
        />
        <div className="button-row">
          <Button look="primary" type="submit" disabled={sending}>
            Enviar invitación
          </Button>
        </div>
      </ScriptedForm>
    </Panel>
  )
}

function Report({ report: { created, linked, problems } }: { report: SyncReport }): ReactNode {
  if (created + linked + problems.length === 0) return <p>Sin datos para sincronizar</p>
  return (
    <>
      <p>
        {counted(created, 'cliente creado', 'clientes creados')},{' '}
        {counted(linked, 'actualizado', 'actualizados')}.
      </p>
      <ul className="history">
        {problems.map(({ email, reason }) => (
          <li key={email}>
            <strong>{email}</strong>: {reason}
          </li>
        ))}
      </ul>
    </>
  )
}

export function SyncPanel(): ReactNode {
  const [report, setReport] = useState<SyncReport | null>(null)
  const [syncing, startSyncing] = useTransition()

  async function sync(): Promise<void> {
    const result = await callServer(syncAccountsAction)
    if (result.ok) setReport(result.value)
    else toast.error(result.message)
  }

  return (
    <Panel title="Sincronizar con clientes">
      <p className="muted">
        Una cuenta se vincula sola al confirmar su email. Esto repasa las que se han quedado sin cliente; las
        dudosas las decides tú en la lista.
      </p>
      <div className="button-row">
        <Button
          disabled={syncing}
          onClick={() => {
            startSyncing(sync)
          }}
        >
          Sincronizar
        </Button>
      </div>
      <div role="status" className="stack">
        {report && <Report report={report} />}
      </div>
    </Panel>
  )
}
