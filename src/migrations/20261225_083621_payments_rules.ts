// What purchase documents and bank batches rest on.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE purchase_documents
      ADD CONSTRAINT purchase_documents_number CHECK (number >= 1 AND number % 1 = 0),
      ADD CONSTRAINT purchase_documents_total CHECK (total_cents >= 0 AND total_cents % 1 = 0),
      ADD CONSTRAINT purchase_documents_retention CHECK (
        CASE WHEN retention = 'stub'
          THEN num_nonnulls(seller_name, seller_nif, seller_address, goods) = 0
          ELSE num_nulls(seller_name, buyer_name, goods) = 0 END);

    ALTER TABLE bank_transfers
      ADD CONSTRAINT bank_transfers_amount CHECK (amount_cents >= 1 AND amount_cents % 1 = 0),
      ADD CONSTRAINT bank_transfers_live CHECK (NOT live OR (valuation_id IS NOT NULL AND payment_id IS NULL));
    CREATE UNIQUE INDEX bank_transfers_one_live_per_valuation ON bank_transfers (valuation_id) WHERE live;

    ALTER TABLE bank_batches
      ADD CONSTRAINT bank_batches_closed_on CHECK ((status = 'abierta') = (closed_on IS NULL));

    ALTER TABLE valuations
      ADD CONSTRAINT valuations_batched CHECK (NOT in_bank_batch OR (paid_on IS NULL AND NOT written_off));
    CREATE INDEX valuations_unpaid ON valuations (settled_on) WHERE status = 'aceptada' AND paid_on IS NULL;
  `)
}
