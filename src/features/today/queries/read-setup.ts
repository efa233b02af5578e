import type { PayloadRequest } from 'payload'

import { MAIL_PATH } from '@/features/mail/use-cases/troubled-mail'
import { SHOP_DETAILS_PATH, unsetShopDetails } from '@/features/website/queries/unset-details'
import { environment } from '@/platform/settings/environment'
import type { Chore, ChoreList } from '@/shop/feature'

const OWN_NETWORK =
  /^(localhost|0\.0\.0\.0|\[::1\]|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|[^.[]+|.*\.(local|localhost|lan|internal))$/

/** Whether a phone away from the shop could open an address, as far as its name tells. */
export function isPublicAddress(url: string): boolean {
  return !OWN_NETWORK.test(new URL(url).hostname)
}

/** What the shop still lacks before it can work for real. */
export async function readSetup(req: PayloadRequest): Promise<ChoreList> {
  const { siteUrl, smtpUrl, databaseUrl } = environment()
  const { totalDocs: codes } = await req.payload.count({ collection: 'codes', req })
  const unset = await unsetShopDetails(req)

  const lacks: (Chore | false)[] = [
    unset.length > 0 && {
      key: 'details',
      name: 'Datos de la tienda',
      detail: `Sin rellenar: ${unset.join(', ')}.`,
      step: { label: 'Rellenar', path: SHOP_DETAILS_PATH },
    },
    codes === 0 && {
      key: 'codes',
      name: 'Códigos',
      detail: 'Sin un código no se puede valorar ninguna prenda.',
      step: { label: 'Crear', path: '/admin/collections/codes/create' },
    },
    !smtpUrl && {
      key: 'mail',
      name: 'Correo',
      detail: 'Sin el ajuste SMTP_URL, los emails se guardan en archivos y no llegan a nadie.',
      step: { label: 'Ver', path: MAIL_PATH },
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
  const chores = lacks.filter((chore) => chore !== false)
  return { title: 'Por configurar', count: chores.length, chores }
}
