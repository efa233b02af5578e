// The catalogue's rules that Payload's config cannot express.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE products
      ADD CONSTRAINT products_price CHECK (price_cents BETWEEN 1 AND 999999 AND price_cents % 1 = 0),
      ADD CONSTRAINT products_outlet_price CHECK (
        outlet_price_cents >= 1 AND outlet_price_cents < price_cents AND outlet_price_cents % 1 = 0),
      ADD CONSTRAINT products_publish_on CHECK (publish_on ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}$'),
      ADD CONSTRAINT products_image_url CHECK (image_url ~* '^https://');
  `)
}

export function down(): Promise<void> {
  return Promise.reject(new Error('Migrations only go forward: restore a backup instead'))
}
