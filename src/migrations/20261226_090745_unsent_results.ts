// Gives a kind to the unsent messages that tell a valuation's result, so that they too are checked as they leave.
// Nothing says what the others are, and they leave as they were written.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    UPDATE mails SET kind = (CASE
        WHEN (SELECT status FROM valuations WHERE id = mails.valuation_id) = 'rechazada'
          AND id = (SELECT max(id) FROM mails results
                    WHERE valuation_id = mails.valuation_id AND tells_version IS NOT NULL) THEN 'nothingAccepted'
        WHEN tells_version > 1 THEN 'corrected'
        ELSE 'offer'
      END)::enum_mails_kind
    WHERE status IN ('queued', 'failed') AND tells_version IS NOT NULL AND kind IS NULL;
  `)
}
