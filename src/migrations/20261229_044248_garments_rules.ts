// The garments' rules that Payload's config cannot express, and a garment for each product that a shop already has.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE garments
      ADD CONSTRAINT garments_prices CHECK (
        price_cents BETWEEN 1 AND full_price_cents AND full_price_cents <= 999999 AND before_cents > price_cents
        AND price_cents % 1 = 0 AND cost_cents >= 0 AND cost_cents % 1 = 0 AND sold_cents >= 0 AND sold_cents % 1 = 0),
      ADD CONSTRAINT garments_sold CHECK (
        (state = 'vendida') = (sold_on IS NOT NULL) AND (sold_on IS NULL) = (sold_cents IS NULL)),
      ADD CONSTRAINT garments_held CHECK (
        (state <> 'reservada' OR held_until IS NOT NULL)
        AND (held_until IS NOT NULL OR (held_name IS NULL AND held_client_id IS NULL))),
      ADD CONSTRAINT garments_in_stock CHECK (
        state NOT IN ('a_la_venta', 'reservada') OR (owned AND on_sale_on IS NOT NULL));
    CREATE INDEX garments_held_until ON garments (held_until) WHERE held_until IS NOT NULL;
    CREATE INDEX garments_retired_on ON garments (retired_on) WHERE retired_on IS NOT NULL;
    CREATE INDEX garments_tag_due ON garments (state, id) WHERE tag_due;

    ALTER TABLE garment_events
      DROP CONSTRAINT garment_events_garment_id_garments_id_fk,
      ADD CONSTRAINT garment_events_garment_id_garments_id_fk
        FOREIGN KEY (garment_id) REFERENCES garments (id) ON DELETE CASCADE;
    CREATE UNIQUE INDEX garment_events_once ON garment_events (uid, garment_id) WHERE uid IS NOT NULL;
    CREATE INDEX garment_events_returns ON garment_events (day) WHERE kind = 'return';

    -- A product made from a bought line is that line's first garment, which takes any odd cent.
    -- No day of sale was kept, and the product's last change is the nearest thing to one.
    INSERT INTO garments (id, state, sample, valuation_id, line_id, code, kind, size, brand, condition, own_fields, search,
      price_cents, full_price_cents, before_cents, cost_cents, on_sale_on, sold_on, sold_cents)
    SELECT product.id, (CASE WHEN product.sold THEN 'vendida' ELSE 'a_la_venta' END)::enum_garments_state,
      product.sample, line.valuation_id, line.id, line.code, line.label,
      product.size::text::enum_garments_size, product.brand, product.condition::text::enum_garments_condition,
      CASE WHEN line.id IS NOT NULL THEN nullif(concat_ws(' ',
        CASE WHEN asked.cents <> line.price_cents OR asked.cents < product.price_cents THEN 'priceCents' END,
        CASE WHEN product.size::text IS DISTINCT FROM line.size::text THEN 'size' END,
        CASE WHEN product.condition::text IS DISTINCT FROM line.condition::text THEN 'condition' END), '') END,
      product.search, asked.cents, product.price_cents, nullif(product.price_cents, asked.cents),
      ceil(line.payout_cents / line.quantity),
      least(product.publish_on, asked.changed_on),
      CASE WHEN product.sold THEN asked.changed_on END, CASE WHEN product.sold THEN asked.cents END
    FROM products product
      CROSS JOIN LATERAL (
        SELECT coalesce(CASE WHEN type = 'outlet' THEN outlet_price_cents END, price_cents) AS cents,
          to_char(updated_at AT TIME ZONE 'Europe/Madrid', 'YYYY-MM-DD') AS changed_on) asked
      LEFT JOIN (
        SELECT DISTINCT ON (product_id) valuation_lines.* FROM valuation_lines
        JOIN valuations ON valuations.id = valuation_id AND status = 'aceptada'
        WHERE product_id IS NOT NULL ORDER BY product_id, valuation_lines.id) line ON line.product_id = product.id;

    SELECT setval('garments_id_seq', max(id)) FROM garments;
    UPDATE products SET garment_id = garments.id, kind = garments.kind FROM garments WHERE garments.id = products.id;
    INSERT INTO garment_events (garment_id, kind, at, day, cents, detail, who)
    SELECT id, 'make', now(), on_sale_on, price_cents, 'Ya estaba en el catálogo', 'La tienda' FROM garments;
  `)
}
