import { environment } from '@/platform/settings/environment'
import type { Chore } from '@/shop/feature'

const OWN_NETWORK =
  /^(localhost|0\.0\.0\.0|\[::1\]|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|[^.[]+|.*\.(local|localhost|lan|internal))$/

/** Whether a phone away from the shop could open an address, as far as its name tells. */
export function isPublicAddress(url: string): boolean {
  return !OWN_NETWORK.test(new URL(url).hostname)
}

/** The server's settings that the shop still lacks before it can work for real. */
export function installationGaps(): Chore[] {
  const { siteUrl, smtpUrl, databaseUrl } = environment()
  const lacks: (Chore | false)[] = [
    !smtpUrl && {
      key: 'mail',
      name: 'Correo',
      detail: 'Sin el ajuste SMTP_URL, los emails se guardan en archivos y no llegan a nadie.',
    },
    !isPublicAddress(siteUrl) && {
      key: 'address',
      name: 'Dirección de la web',
      detail: `Los enlaces y el QR llevan a ${siteUrl}, que las familias no pueden abrir desde casa. Pon la dirección pública en el ajuste SITE_URL.`,
    },
    !databaseUrl && {
      key: 'database',
      name: 'Base de datos integrada',
      detail:
        'Sirve para probar: atiende las peticiones de una en una, y un corte de luz puede dañarla. Para abrir de verdad, conecta un servidor PostgreSQL con el ajuste DATABASE_URL.',
    },
  ]
  return lacks.filter((chore) => chore !== false)
}
