// What the private link, the refusal counts and merged clients rest on.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE valuations
      ADD CONSTRAINT valuations_link CHECK (link_token IS NOT NULL AND link_token ~ '^[0-9a-f]{32}$'),
      ADD CONSTRAINT valuations_closed_on CHECK (closed = (closed_on IS NOT NULL)),
      ADD CONSTRAINT valuations_refused CHECK (
        least(refused_stain, refused_wear, refused_size, refused_season, refused_surplus) >= 0);

    CREATE INDEX clients_former_codes ON clients USING gin (string_to_array(former_codes, ' '));
  `)
}
