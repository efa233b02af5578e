import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { type BackupKind, KEPT, NIGHTLY_AT } from '@/domain/backups'
import { formatInstant } from '@/domain/days'
import { attempt } from '@/platform/requests/attempt'
import { environment } from '@/platform/settings/environment'
import { ActionButton } from '@/ui/admin/action-button'
import { DataTable, PageHeader, Panel } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'

import { downloadPath } from '../endpoints'
import { backupWarning } from '../queries/backup-warning'
import { megabytes } from '../queries/describe'
import { backupStorage, listBackups, type StoredBackup } from '../use-cases/backup-folder'
import { backUpAction } from './actions'

const KINDS: Record<BackupKind, string> = {
  nocturna: 'Automática',
  manual: 'Manual',
  previa: 'Antes de restaurar',
}

function BackupTable({ backups }: { backups: StoredBackup[] }): ReactNode {
  if (backups.length === 0) return <p className="empty">Todavía no hay ninguna.</p>
  return (
    <DataTable label="Copias" columns={{ Fecha: 'text', Tipo: 'text', Tamaño: 'number', Acciones: 'number' }}>
      {backups.map(({ name, at, kind, bytes, photosApart }) => (
        <tr key={name}>
          <td>{formatInstant(at)}</td>
          <td>{KINDS[kind]}</td>
          <td className="number">
            {megabytes(bytes)}
            {photosApart && ' y las fotos'}
          </td>
          <td className="number">
            <a
              className="tab-link"
              href={downloadPath(name)}
              aria-label={`Descargar la copia del ${formatInstant(at)}`}
            >
              Descargar
            </a>
          </td>
        </tr>
      ))}
    </DataTable>
  )
}

function Advice(): ReactNode {
  const { bucket, backupRecipient } = environment()
  return (
    <Panel title={bucket ? 'Se guardan fuera de este equipo' : 'Guarda una fuera de este equipo'}>
      <p>
        Estas copias están en <code>{backupStorage().place}</code>
        {bucket
          ? ', como las fotos. Descarga una de vez en cuando, por si pierdes esa cuenta.'
          : ': si ese disco se estropea, se pierden con él. Descarga una cada semana y guárdala en otro sitio.'}{' '}
        La descarga lleva siempre las fotos.
      </p>
      <p>
        {backupRecipient
          ? 'Las nuevas y las descargas van cifradas con tu clave. Guárdala en dos sitios: sin ella nadie puede abrirlas.'
          : 'Llevan las direcciones y las cuentas bancarias de las familias, sin cifrar. No las envíes por email.'}{' '}
        Borra las descargas antiguas: una familia que pidió borrar sus datos sigue en ellas.
      </p>
      <p>
        Para recuperar la tienda, quien lleve el servidor ejecuta la orden <code>restore</code> con la copia
        en una instalación vacía.
      </p>
    </Panel>
  )
}

export async function BackupsScreen({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  const [backups, warning] = await Promise.all([
    attempt(req, 'No se pudo leer la lista de copias', () => listBackups()),
    backupWarning(req, new Date()),
  ])
  return (
    <>
      <PageHeader
        title="Copias de seguridad"
        actions={<ActionButton action={backUpAction}>Hacer una copia ahora</ActionButton>}
      >
        Cada una lleva todos los datos y las fotos. Se puede seguir trabajando mientras se hace.
      </PageHeader>
      {warning && (
        <p className="notice notice--bad" role="alert">
          <strong>{warning.name}.</strong> {warning.detail}
        </p>
      )}
      <Panel title="Copias guardadas">
        <p className="muted">
          Se hace una cada noche a partir de las {NIGHTLY_AT}, o al encender el equipo si estaba apagado. Se
          conserva una por día durante {KEPT.days} días, y una por semana durante {KEPT.weeks} semanas.
        </p>
        {backups.ok ? <BackupTable backups={backups.value} /> : <LoadError message={backups.message} />}
      </Panel>
      <Advice />
    </>
  )
}
