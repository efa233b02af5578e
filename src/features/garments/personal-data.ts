import { garmentName } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import { inLocale } from '@/features/translations/queries/glossary'
import { sql } from '@/platform/database/query'
import { day } from '@/shop/entries'
import type { DataParts } from '@/shop/personal-data'

import { selectGarments } from './queries/read-garments'
import { downloadTexts } from './texts/download'
import { releaseHolds } from './use-cases/hold-garment'

export const GARMENT_DATA: DataParts = {
  clientColumns: [
    {
      table: 'garments',
      column: 'held_client_id',
      onMerge: 'move',
      onErase: (req, { id }) =>
        releaseHolds({ req, now: new Date(), as: 'shop' }, sql`held_client_id = ${id}`),
    },
  ],
  accountColumns: [{ table: 'garment_events', column: 'user_id', onErase: { signature: 'who' } }],
  download: [
    {
      texts: downloadTexts,
      order: 60,
      async read(req, { client }, locale) {
        if (!client) return undefined
        const held = await selectGarments(
          req,
          sql`where held_client_id = ${client.id} and sample = ${client.sample}`,
        )
        if (held.length === 0) return undefined
        const says = downloadTexts[locale]
        return (await inLocale(req, held, ['kind', 'productName'], locale)).map((garment) => ({
          [says.garment]: `${garmentNumber(garment.id)} ${garmentName(garment)}`,
          [says.until]: day(garment.heldUntil),
        }))
      },
    },
  ],
  practice: [{ collection: 'garments', where: sql`sample`, listed: [45, 'prenda', 'prendas'] }],
}
