import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

/** SQL for the `id` of each photo and the `name` of each of its files, whatever sizes there are. */
export const PHOTO_FILES = `select id, value as name from photos, jsonb_each_text(to_jsonb(photos))
  where key like '%filename' and value is not null`

export async function photoFileNames(req: PayloadRequest): Promise<string[]> {
  const files = await query<{ name: string }>(
    req,
    sql.raw(`select distinct name from (${PHOTO_FILES}) files`),
  )
  return files.map(({ name }) => name)
}
