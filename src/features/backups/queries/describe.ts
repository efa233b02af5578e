import { formatInstant } from '@/domain/days'
import { formatNumber } from '@/domain/money'
import { counted } from '@/domain/text'
import { environment } from '@/platform/settings/environment'

import { type Manifest, rowsIn } from '../use-cases/archive/manifest'
import type { Restored } from '../use-cases/restore-backup'

export function megabytes(bytes: number): string {
  return `${formatNumber(Math.ceil(bytes / 100_000) / 10)}\u00a0MB`
}

function contents(manifest: Manifest): string {
  return [
    counted(rowsIn(manifest, 'clients'), 'cliente', 'clientes'),
    counted(rowsIn(manifest, 'valuations'), 'valoración', 'valoraciones'),
    counted(rowsIn(manifest, 'products'), 'producto', 'productos'),
    counted(rowsIn(manifest, 'photos'), 'foto', 'fotos'),
  ].join(', ')
}

export function describeMissingPhotos({ missingPhotos: { length } }: Manifest): string | null {
  const files = counted(length, 'archivo de foto que ya no estaba', 'archivos de foto que ya no estaban')
  return length > 0 ? `La copia no lleva ${files}. La orden check dice cuáles.` : null
}

function otherSecret(unreadableMail: number): string[] {
  const mail = counted(unreadableMail, 'correo sin enviar', 'correos sin enviar')
  return [
    'Aviso: esta tienda tiene otro secreto (PAYLOAD_SECRET, o el archivo secret de la carpeta de datos).',
    '- Las contraseñas y los enlaces siguen valiendo, pero todo el mundo tendrá que volver a iniciar sesión.',
    '- Quien use la verificación en dos pasos tendrá que entrar con un código de recuperación, o con «shop admin EMAIL», y activarla de nuevo.',
    '- Las cuentas de ejemplo, si las hay, conservan su contraseña anterior, no la que muestre esta tienda.',
    ...(unreadableMail > 0
      ? [
          `- No se puede leer el texto de ${mail}: mira Ajustes › Correo. Con el secreto anterior, basta reintentar.`,
        ]
      : []),
  ]
}

export function describeBackup(file: string, manifest: Manifest): string {
  return [
    `Copia guardada en ${file}: ${contents(manifest)}.`,
    environment().backupRecipient && 'Está cifrada: solo se abre con la clave privada de BACKUP_RECIPIENT.',
    describeMissingPhotos(manifest),
    rowsIn(manifest, 'users') + rowsIn(manifest, 'clients') === 0 &&
      `Aviso: esta tienda no tiene cuentas ni clientes. Si no es la que querías copiar, revisa DATABASE_URL y DATA_DIR (${environment().dataDir}).`,
  ]
    .filter(Boolean)
    .join('\n')
}

export function describeRestore(
  manifest: Manifest,
  { previous, unreadableMail, strayTables }: Restored,
): string {
  return [
    `Restaurada la copia del ${formatInstant(new Date(manifest.createdAt))}: ${contents(manifest)}.`,
    previous &&
      `Las cuentas y los ajustes son ahora los de la copia. Lo que había antes está en ${previous}.`,
    describeMissingPhotos(manifest),
    strayTables.length > 0 &&
      `Aviso: no se han cargado estas tablas, que no son de Berriro: ${strayTables.join(', ')}.`,
    ...(unreadableMail === null ? [] : otherSecret(unreadableMail)),
  ]
    .filter(Boolean)
    .join('\n')
}
