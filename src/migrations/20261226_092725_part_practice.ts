// A shop that is on trial as it upgrades holds practice that has mixed with what is real. This parts the two, as far
// as the rows tell.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

/** Nothing recorded an edit, so a sample counts as edited when it is no longer as it was made. */
const ADOPT_EDITED_SAMPLES = sql`
  UPDATE codes SET sample = false WHERE sample AND (code, label, cost_bp) NOT IN (
    ('BB2', 'Body bebé', 3500), ('PJ1', 'Pijama', 3250), ('PA1', 'Pantalón', 4000), ('CA1', 'Camiseta', 3000),
    ('VE2', 'Vestido', 4000), ('JE2', 'Jersey o chaqueta de punto', 4000), ('PE1', 'Peto o ranita', 4000),
    ('AB3', 'Abrigo de temporada', 5000));

  UPDATE products SET sample = false WHERE sample AND (
    (name, price_cents) NOT IN (
      ('Peto de pana teja', 1150), ('Body de rayas verde', 400), ('Vestido de lunares mostaza', 950),
      ('Pijama de estrellas', 600), ('Chaqueta de punto rosa', 850), ('Jersey de grecas', 900),
      ('Pantalón con rodilleras', 450), ('Body de rayas rosa', 450), ('Vestido de lunares azul', 1000),
      ('Chaqueta de punto mostaza', 800), ('Peto verde', 900), ('Pijama teja', 600), ('Jersey azul', 850),
      ('Calcetines de rayas', 200))
    OR coalesce(description, '') NOT LIKE '%Prenda de ejemplo: no está a la venta.'
    OR concat(brand, image_url) <> ''
    OR id IN (SELECT parent_id FROM products_rels JOIN photos ON photos.id = photos_id WHERE NOT photos.sample));

  UPDATE clients SET sample = false WHERE sample AND (
    NOT starts_with(name, contact || ' ') OR address NOT LIKE 'Calle del Ejemplo %'
    OR replace(phone, ' ', '') NOT LIKE '6000%' OR email NOT LIKE '%.ejemplo@example.com');
`

/** The account that practice replaced is lost, but the shop will ask for it, and not pay into the wrong one. */
const FORGET_PRACTICE_ACCOUNTS = sql`
  UPDATE clients SET payment_method = NULL, iban = NULL, account_holder = NULL
  WHERE NOT sample AND (iban LIKE 'ES__9999%' OR EXISTS (
    SELECT 1 FROM valuation_events JOIN valuations ON valuations.id = valuation_id
    WHERE client_id = clients.id AND kind = 'giveAccount' AND channel IS DISTINCT FROM 'enlace'
      AND detail = 'Termina en ' || right(clients.iban, 4)));

  UPDATE clients SET payment_method = NULL
  WHERE NOT sample AND id IN (
    SELECT client_id FROM valuation_events JOIN valuations ON valuations.id = valuation_id
    WHERE kind IN ('chooseMethod', 'giveAccount'));
`

const MARK_PRACTICE = sql`
  UPDATE products SET sample = true WHERE id IN (SELECT product_id FROM valuation_lines);

  UPDATE mails SET sample = true WHERE valuation_id IS NOT NULL AND status <> 'sent';

  UPDATE bank_batches
  SET file = regexp_replace(file, '(<DbtrAcct>[^<]*<Id>[^<]*<IBAN>)[^<]*', '\\1ES1599990001410000000009');
`

export async function up({ db }: MigrateUpArgs): Promise<void> {
  const onTrial = await db.execute(
    sql`SELECT 1 FROM counters WHERE id = 'valuations' AND before_trial IS NOT NULL`,
  )
  if (onTrial.rows.length === 0) return
  for (const repair of [ADOPT_EDITED_SAMPLES, FORGET_PRACTICE_ACCOUNTS, MARK_PRACTICE])
    await db.execute(repair)
}
