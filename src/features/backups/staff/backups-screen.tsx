import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { type BackupKind, KEPT, NIGHTLY_AT } from '@/domain/backups'
import { formatInstant } from '@/domain/days'
import { formatNumber } from '@/domain/money'
import { ActionButton } from '@/ui/admin/action-button'
import { DataTable, PageHeader, Panel } from '@/ui/admin/layout'

import { downloadPath } from '../endpoints'
import { backupWarning } from '../queries/backup-warning'
import { backupFolder, listBackups, type StoredBackup } from '../use-cases/backup-folder'
import { backUpAction } from './actions'

const KINDS: Record<BackupKind, string> = {
  nocturna: 'Automática',
  manual: 'Manual',
  previa: 'Antes de restaurar',
}

function megabytes(bytes: number): string {
  return `${formatNumber(Math.ceil(bytes / 100_000) / 10)}\u00a0MB`
}

function BackupTable({ backups }: { backups: StoredBackup[] }): ReactNode {
  return (
    <DataTable label="Copias">
      <thead>
        <tr>
          <th>Fecha</th>
          <th>Tipo</th>
          <th className="number">Tamaño</th>
          <th className="number">Acciones</th>
        </tr>
      </thead>
      <tbody>
        {backups.map(({ name, at, kind, bytes }) => (
          <tr key={name}>
            <td>{formatInstant(at)}</td>
            <td>{KINDS[kind]}</td>
            <td className="number">{megabytes(bytes)}</td>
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
      </tbody>
    </DataTable>
  )
}

export async function BackupsScreen({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  const [backups, warning] = await Promise.all([listBackups(), backupWarning(req, new Date())])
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
        {backups.length > 0 ? (
          <BackupTable backups={backups} />
        ) : (
          <p className="empty">Todavía no hay ninguna.</p>
        )}
      </Panel>
      <Panel title="Guarda una fuera de este equipo">
        <p>
          Estas copias están en <code>{backupFolder()}</code>: si ese disco se estropea, se pierden con él.
          Descarga una cada semana y guárdala en otro sitio.
        </p>
        <p>
          Llevan las direcciones y las cuentas bancarias de las familias, sin cifrar. No las envíes por email,
          y borra las antiguas: una familia que pidió borrar sus datos sigue en las copias anteriores.
        </p>
        <p>
          Para recuperar la tienda, quien lleve el servidor ejecuta la orden <code>restore</code> con el
          archivo en una instalación vacía.
        </p>
      </Panel>
    </>
  )
}
