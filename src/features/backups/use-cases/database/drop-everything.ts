import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

import { NOT_OF_AN_EXTENSION } from './catalog'

/** All that migrations made. One by one, because the shop's role need not own the schema itself. */
export async function dropEverything(req: PayloadRequest): Promise<void> {
  const drops = await query<{ statement: string }>(
    req,
    sql`select format('drop %s if exists %s cascade',
            case relkind when 'r' then 'table' when 'v' then 'view' else 'sequence' end, oid::regclass) as statement
          from pg_class own
          where relnamespace = 'public'::regnamespace and relkind in ('r', 'v', 'S') and ${NOT_OF_AN_EXTENSION}
        union all
        select format('drop routine if exists %s cascade', oid::regprocedure)
          from pg_proc own where pronamespace = 'public'::regnamespace and ${NOT_OF_AN_EXTENSION}
        union all
        select format('drop type if exists %s cascade', oid::regtype)
          from pg_type own
          where typnamespace = 'public'::regnamespace and typtype in ('e', 'd') and ${NOT_OF_AN_EXTENSION}
        union all
        select 'drop collation if exists spanish'`,
  )
  await query(req, sql.raw(drops.map(({ statement }) => statement).join('; ')))
}
