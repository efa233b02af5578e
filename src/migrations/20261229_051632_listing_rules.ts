// A practice garment goes with the sample data, and its draft with it.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE listing_drafts
      DROP CONSTRAINT listing_drafts_garment_id_garments_id_fk,
      ADD CONSTRAINT listing_drafts_garment_id_garments_id_fk
        FOREIGN KEY (garment_id) REFERENCES garments (id) ON DELETE CASCADE;
  `)
}
