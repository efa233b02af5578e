// A sighting goes with its stocktake or its garment, when the sample data is removed.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE sightings
      DROP CONSTRAINT sightings_stocktake_id_stocktakes_id_fk,
      ADD CONSTRAINT sightings_stocktake_id_stocktakes_id_fk
        FOREIGN KEY (stocktake_id) REFERENCES stocktakes (id) ON DELETE CASCADE,
      DROP CONSTRAINT sightings_garment_id_garments_id_fk,
      ADD CONSTRAINT sightings_garment_id_garments_id_fk
        FOREIGN KEY (garment_id) REFERENCES garments (id) ON DELETE CASCADE;
  `)
}
