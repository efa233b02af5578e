'use client'

import { DefaultEditView, Gutter, SetStepNav, useDocumentInfo } from '@payloadcms/ui'
import type { DocumentViewClientProps } from 'payload'
import { type ReactNode, useState } from 'react'

import { LANGUAGE_NAMES } from '@/domain/client'
import { formatDay } from '@/domain/days'
import type { Client } from '@/payload-types'
import { Button } from '@/ui/admin/button'
import { Badge, Facts, Panel } from '@/ui/admin/layout'

const MISSING = 'No especificado'

function ClientFacts({ client }: { client: Client }): ReactNode {
  return (
    <div className="columns">
      <Facts
        rows={{
          Código: client.code,
          Nombre: client.name,
          Domicilio: client.address ?? MISSING,
          'Código postal': client.postcode ?? MISSING,
          Teléfono: client.phone ?? MISSING,
          Contacto: client.contact ?? MISSING,
        }}
      />
      <Facts
        rows={{
          Email: client.email ?? (client.noEmail ? 'No tiene email' : MISSING),
          Idioma: LANGUAGE_NAMES[client.language],
          Cumpleaños: client.birthday ? formatDay(client.birthday) : MISSING,
          'Fecha de alta': formatDay(client.joinedOn),
          'Cuenta en la web': client.account ? 'Sí' : 'No',
          Ficha: client.incomplete && <Badge tone="waiting">Incompleta</Badge>,
        }}
      />
    </div>
  )
}

/** Read-only until «Editar», which brings Payload's own form; saving brings the sheet back. */
export function ClientSheet({
  children,
  ...form
}: DocumentViewClientProps & { children: ReactNode }): ReactNode {
  const { id, data } = useDocumentInfo()
  const client = data as Client | undefined
  const [editingVersion, setEditingVersion] = useState<string | null>(null)

  if (!id || !client) return <DefaultEditView {...form} />
  if (editingVersion === client.updatedAt) {
    const cancel = (
      <Button
        onClick={() => {
          setEditingVersion(null)
        }}
      >
        Cancelar
      </Button>
    )
    return <DefaultEditView {...form} BeforeDocumentControls={cancel} />
  }

  const edit = (
    <Button
      onClick={() => {
        setEditingVersion(client.updatedAt)
      }}
    >
      Editar
    </Button>
  )
  return (
    <Gutter className="screen">
      <SetStepNav nav={[{ label: 'Clientes', url: '/admin/collections/clients' }, { label: client.name }]} />
      <Panel title="Ficha del cliente" actions={edit}>
        <ClientFacts client={client} />
      </Panel>
      {children}
    </Gutter>
  )
}
