// Finds a client by any part of a name or phone without reading them all. Search works without it, so a
// database that lacks the extension (the embedded one does), or may not add it, goes on as it is.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    DO $$
    BEGIN
      CREATE EXTENSION IF NOT EXISTS pg_trgm;
      CREATE INDEX clients_search_trigrams ON clients USING gin (search gin_trgm_ops);
    EXCEPTION WHEN feature_not_supported OR undefined_file OR undefined_object OR insufficient_privilege THEN
      NULL;
    END $$;
  `)
}
