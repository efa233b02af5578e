import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

/** The commonest first, each as it is most often spelt. Only the latest are read, so it costs the same in any year. */
export async function usedBrands(req: PayloadRequest): Promise<string[]> {
  const rows = await query<{ brand: string }>(
    req,
    sql`select mode() within group (order by brand) as brand from (
          (select brand from products order by id desc limit 2000)
          union all (select brand from garments order by id desc limit 2000)) latest
        where brand <> '' group by lower(brand) order by count(*) desc, 1 limit 300`,
  )
  return rows.map(({ brand }) => brand)
}
