import type { PayloadRequest } from 'payload'

import { reserveIds } from '@/platform/database/insert-rows'

/** Gives each the id that its row will have. */
export async function withIds<Item>(
  req: PayloadRequest,
  table: string,
  items: Item[],
): Promise<(Item & { id: number })[]> {
  const ids = await reserveIds(req, table, items.length)
  return items.map((item, nth) => ({ ...item, id: ids[nth] ?? NaN }))
}
