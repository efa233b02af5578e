'use client'

import { can } from '@access/permissions'
import { DefaultEditView, Gutter, SetStepNav, useAuth } from '@payloadcms/ui'
import type { DocumentViewClientProps } from 'payload'
import { type ReactNode, useState } from 'react'

import { LANGUAGE_NAMES } from '@/domain/client'
import { formatDay } from '@/domain/days'
import type { Client, User } from '@/payload-types'
import { Button } from '@/ui/admin/button'
import { Badge, Facts, Panel } from '@/ui/admin/layout'
import { SampleBadge } from '@/ui/admin/sample-marks'

const MISSING = 'No especificado'

function ClientFacts({ client, email }: { client: Client; email: string | null }): ReactNode {
  const { user } = useAuth<User>()
  return (
    <div className="columns">
      <Facts
        rows={{
          Código: client.code,
          'Códigos anteriores': client.formerCodes?.replaceAll(' ', ', ') ?? false,
          Nombre: (
            <>
              {client.name} <SampleBadge of={client} />
            </>
          ),
          Domicilio: client.address ?? MISSING,
          'Código postal': client.postcode ?? MISSING,
          Teléfono: client.phone ?? MISSING,
          Contacto: client.contact ?? MISSING,
        }}
      />
      <Facts
        rows={{
          Email: email ?? (client.noEmail ? 'No tiene email' : MISSING),
          NIF: can(user, 'pay') && (client.nif ?? MISSING),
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

function ErasedFacts({ client, erasedOn }: { client: Client; erasedOn: string }): ReactNode {
  return (
    <>
      <p className="notice">
        Sus datos se borraron el {formatDay(erasedOn)}. Solo quedan los importes de sus valoraciones. Si la
        familia vuelve, créale una ficha nueva.
      </p>
      <Facts rows={{ Código: client.code, 'Fecha de alta': formatDay(client.joinedOn) }} />
    </>
  )
}

interface Props extends DocumentViewClientProps {
  /** Null while one is being created. */
  client: Client | null
  /** Its address, with where mail goes if that is another. */
  email: string | null
  children: ReactNode
}

/** Read-only until «Editar», which brings Payload's own form; saving brings the sheet back. */
export function ClientSheet({ client, email, children, ...form }: Props): ReactNode {
  const { user } = useAuth<User>()
  const [editingVersion, setEditingVersion] = useState<string | null>(null)

  if (!client) return <DefaultEditView {...form} />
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
      <Panel title="Ficha del cliente" actions={!client.erasedOn && can(user, 'manageAccounts') && edit}>
        {client.erasedOn ? (
          <ErasedFacts client={client} erasedOn={client.erasedOn} />
        ) : (
          <ClientFacts client={client} email={email} />
        )}
      </Panel>
      {children}
    </Gutter>
  )
}
