// Nothing says what changed in a client or a code that was saved again before edits were recorded. So all that it
// holds counts as the shop's, and an import asks before it replaces any of it.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    UPDATE codes SET edited_fields = 'costBp label' WHERE updated_at > created_at + interval '1 second';

    UPDATE clients SET edited_fields = (
      SELECT string_agg(field, ' ') FROM (VALUES
        ('name', name), ('address', address), ('postcode', postcode), ('phone', phone), ('contact', contact),
        ('language', language::text), ('email', email), ('birthday', birthday), ('joinedOn', joined_on), ('nif', nif),
        ('paymentMethod', payment_method::text), ('iban', iban), ('accountHolder', account_holder)
      ) AS held (field, value) WHERE value <> '')
    WHERE updated_at > created_at + interval '1 second' AND erased_on IS NULL;
  `)
}
