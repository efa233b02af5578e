// What Payload's config cannot express: the counters' rows, cascades, and the rules that the books rest on.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    INSERT INTO counters (id, name, next) VALUES
      ('valuations', 'Numeración de valoraciones', 1),
      ('clients', 'Códigos de cliente', 1);
    ALTER TABLE counters ADD CONSTRAINT counters_next CHECK (next >= 1 AND next % 1 = 0);

    ALTER TABLE codes
      ADD CONSTRAINT codes_format CHECK (code ~ '^[A-Z]{2}[0-9]$'),
      ADD CONSTRAINT codes_cost CHECK (cost_bp BETWEEN 0 AND 10000 AND cost_bp % 1 = 0);

    ALTER TABLE clients
      ADD CONSTRAINT clients_code CHECK (code IS NOT NULL),
      ADD CONSTRAINT clients_postcode CHECK (postcode ~ '^[0-9]{5}$'),
      ADD CONSTRAINT clients_email_lower_case CHECK (email = lower(email));

    ALTER TABLE valuations
      ADD CONSTRAINT valuations_number CHECK (number >= 1 AND number % 1 = 0),
      ADD CONSTRAINT valuations_date CHECK (date ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}$'),
      ADD CONSTRAINT valuations_factor CHECK (net_factor_bp BETWEEN 1 AND 10000),
      ADD CONSTRAINT valuations_whole_cents CHECK (
        least(gross_cents, net_cents, payout_cents) >= 0
        AND gross_cents % 1 = 0 AND net_cents % 1 = 0 AND payout_cents % 1 = 0),
      ADD CONSTRAINT valuations_counts CHECK (
        least(received_count, accepted_count, returned_count, recycled_count) >= 0
        AND returned_count + recycled_count <= greatest(received_count, 1)),
      ADD CONSTRAINT valuations_money_needs_acceptance CHECK (
        status = 'aceptada' OR (paid_on IS NULL AND NOT written_off AND NOT in_bank_batch)),
      ADD CONSTRAINT valuations_paid CHECK (paid_on IS NULL OR (ever_paid AND NOT written_off));

    ALTER TABLE valuation_lines
      ADD CONSTRAINT valuation_lines_limits CHECK (
        price_cents BETWEEN 1 AND 999999 AND price_cents % 1 = 0
        AND quantity BETWEEN 1 AND 999 AND quantity % 1 = 0
        AND cost_bp BETWEEN 0 AND 10000),
      ADD CONSTRAINT valuation_lines_amounts CHECK (
        gross_cents = price_cents * quantity
        AND net_cents BETWEEN 0 AND gross_cents AND net_cents % 1 = 0
        AND payout_cents = round(net_cents * cost_bp / 10000)),
      DROP CONSTRAINT valuation_lines_valuation_id_valuations_id_fk,
      ADD CONSTRAINT valuation_lines_valuation_id_valuations_id_fk
        FOREIGN KEY (valuation_id) REFERENCES valuations (id) ON DELETE CASCADE;

    ALTER TABLE valuation_events
      DROP CONSTRAINT valuation_events_valuation_id_valuations_id_fk,
      ADD CONSTRAINT valuation_events_valuation_id_valuations_id_fk
        FOREIGN KEY (valuation_id) REFERENCES valuations (id) ON DELETE CASCADE;

    ALTER TABLE sign_in_links
      DROP CONSTRAINT sign_in_links_user_id_users_id_fk,
      ADD CONSTRAINT sign_in_links_user_id_users_id_fk
        FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE;

    ALTER TABLE payments
      ADD CONSTRAINT payments_amount CHECK (amount_cents >= 0 AND amount_cents % 1 = 0);
    CREATE UNIQUE INDEX payments_one_live_per_valuation ON payments (valuation_id) WHERE voided_at IS NULL;

    -- In the shape that rate-limiter-flexible reads and writes.
    CREATE TABLE rate_limits (key varchar(255) PRIMARY KEY, points integer NOT NULL DEFAULT 0, expire bigint);
  `)
}

export function down(): Promise<void> {
  return Promise.reject(new Error('Migrations only go forward: restore a backup instead'))
}
