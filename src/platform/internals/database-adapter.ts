import { postgresAdapter } from '@payloadcms/db-postgres'
import type { Config } from 'payload'

import { connection } from '../database/connection'
import { makeCommitsStrict } from './strict-commits'

/** Payload's PostgreSQL adapter, on our pool and with commits that can fail. */
export function databaseAdapter({ migrationDir }: { migrationDir: string }): Config['db'] {
  const stock = postgresAdapter({ pool: {}, push: false, migrationDir })
  return {
    ...stock,
    init: (args) => {
      const adapter = stock.init(args)
      const connect = adapter.connect?.bind(adapter)
      adapter.connect = async (options) => {
        // Given a pool, the adapter does not make its own and park one of its connections for good.
        adapter.pool = (await connection()).pool
        await connect?.(options)
      }
      makeCommitsStrict(adapter)
      return adapter
    },
  }
}
