import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

/** Once a client gives up an address, nothing else would tell that the messages from it are theirs. */
export async function keepMessagesWith(req: PayloadRequest, client: number, address: string): Promise<void> {
  await query(
    req,
    sql`update messages set client_id = ${client} where email = ${address} and client_id is null`,
  )
}
