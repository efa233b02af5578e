// What the config cannot say of alerts, and the index that keeps a search off years of sold products.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE alerts
      ADD CONSTRAINT alerts_wish CHECK (num_nonnulls(size, birth_month) = 1),
      ADD CONSTRAINT alerts_birth_month CHECK (birth_month ~ '^[0-9]{4}-[0-9]{2}$');

    CREATE INDEX products_on_sale ON products (publish_on, id) WHERE active AND sold IS NOT TRUE;
  `)
}
