// What the ledger of store credit rests on.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE credit_entries
      ADD CONSTRAINT credit_entries_amount CHECK (
        amount_cents % 1 = 0 AND
        CASE kind WHEN 'emitido' THEN amount_cents > 0 WHEN 'gastado' THEN amount_cents < 0 ELSE amount_cents <> 0 END),
      ADD CONSTRAINT credit_entries_source CHECK (
        (kind = 'emitido') = (payment_id IS NOT NULL) AND (kind = 'anulado') = (undoes_id IS NOT NULL));

    ALTER TABLE valuations
      ADD CONSTRAINT valuations_bonus CHECK (bonus_cents >= 0 AND bonus_cents % 1 = 0),
      ADD CONSTRAINT valuations_credit_is_paid CHECK (payment_method::text <> 'vale' OR paid_on IS NOT NULL);

    ALTER TABLE payments
      ADD CONSTRAINT payments_bonus CHECK (
        bonus_cents >= 0 AND bonus_cents % 1 = 0 AND (bonus_cents = 0 OR payment_method::text = 'vale'));

    ALTER TABLE clients
      ADD CONSTRAINT clients_credit_is_not_remembered CHECK (payment_method::text <> 'vale');
  `)
}
