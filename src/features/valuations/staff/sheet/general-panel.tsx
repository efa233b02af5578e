'use client'

import Link from 'next/link'
import { type ReactNode, useState } from 'react'

import { shownEmail } from '@/domain/client-email'
import { formatDay } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import { inFours } from '@/domain/text'
import { METHOD_NAMES } from '@/domain/valuation/names'
import { byBank } from '@/domain/valuation/state'
import { clientPath } from '@/features/clients/paths'
import { Button } from '@/ui/admin/button'
import { ConflictNotice } from '@/ui/admin/conflict-notice'
import { Facts, Panel } from '@/ui/admin/layout'
import { ScriptedForm } from '@/ui/admin/scripted-form'
import { useUnsavedForm } from '@/ui/admin/unsaved-forms'

import { HeaderFields } from '../header-fields'
import { DETAIL_STATUS_NAMES, NO_CLIENT, NO_METHOD } from '../names'
import { StatusBadges } from '../status-badges'
import { addressedClient } from './addressed-client'
import { useHeaderEdit } from './use-header-edit'
import type { LiveSheet } from './use-sheet'

function HeaderForm({ sheet, onDone }: { sheet: LiveSheet; onDone: () => void }): ReactNode {
  const { values, dirty, errors, conflicts, type, save } = useHeaderEdit(sheet)
  return (
    <ScriptedForm
      ref={useUnsavedForm(dirty && 'Los datos de la valoración están sin guardar')}
      className="stack"
      onReset={onDone}
      onSubmit={async () => {
        if (await save()) onDone()
      }}
    >
      <HeaderFields header={values} errors={errors} onChange={type} />
      {conflicts.map((conflict) => (
        <ConflictNotice key={conflict.label} {...conflict} />
      ))}
      <div className="button-row">
        <Button look="primary" type="submit">
          Guardar
        </Button>
        <Button onClick={onDone}>Cancelar</Button>
      </div>
    </ScriptedForm>
  )
}

function GeneralFacts({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { valuation } = sheet
  const client = addressedClient(sheet)
  const { paymentMethod, iban, accountHolder, receivedCount } = valuation
  const showsAccount = byBank(paymentMethod) && !sheet.circumstances.keptFromMoney
  return (
    <Facts
      rows={{
        Cliente: client ? (
          <Link href={clientPath(client.id)} prefetch={false}>
            {client.name}
          </Link>
        ) : (
          NO_CLIENT
        ),
        'Código de cliente': client?.code ?? false,
        Email: (client && shownEmail(client)) ?? 'No especificado',
        Teléfono: client?.phone ?? 'No especificado',
        Fecha: formatDay(valuation.date),
        Referencia: formatReference(valuation),
        'Prendas recibidas': receivedCount > 0 ? receivedCount : 'Sin contar',
        Estado: <StatusBadges valuation={valuation} labels={DETAIL_STATUS_NAMES} />,
        'Forma de pago': paymentMethod ? METHOD_NAMES[paymentMethod] : NO_METHOD,
        IBAN: showsAccount && (iban ? inFours(iban) : 'No especificado'),
        Titular: showsAccount && (accountHolder ?? false),
      }}
    />
  )
}

export function GeneralPanel({ sheet }: { sheet: LiveSheet }): ReactNode {
  const [editing, setEditing] = useState(false)
  const editable = sheet.can('edit')
  const toggle = (): void => {
    setEditing(!editing)
  }
  const invitation = sheet.valuation.receivedCount > 0 ? 'Editar datos' : 'Contar prendas'

  return (
    <Panel
      title="Información general"
      actions={editable && !editing && <Button onClick={toggle}>{invitation}</Button>}
    >
      {editable && editing ? <HeaderForm sheet={sheet} onDone={toggle} /> : <GeneralFacts sheet={sheet} />}
    </Panel>
  )
}
