// What erasure rests on.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE clients
      ADD CONSTRAINT clients_erasure_asked CHECK ((erasure_asked_on IS NULL) = (erasure_asked_by IS NULL)),
      ADD CONSTRAINT clients_erased CHECK (erased_on IS NULL OR num_nonnulls(
        address, postcode, phone, contact, email, birthday, nif, account_id, iban, account_holder, erasure_asked_on) = 0);

    ALTER TABLE valuations
      ADD CONSTRAINT valuations_erased CHECK (
        NOT erased OR (closed AND num_nonnulls(notes, message, iban, account_holder) = 0));

    ALTER TABLE mails
      DROP CONSTRAINT mails_account_id_users_id_fk,
      ADD CONSTRAINT mails_account_id_users_id_fk FOREIGN KEY (account_id) REFERENCES users (id) ON DELETE CASCADE,
      DROP CONSTRAINT mails_message_id_messages_id_fk,
      ADD CONSTRAINT mails_message_id_messages_id_fk FOREIGN KEY (message_id) REFERENCES messages (id) ON DELETE CASCADE;

    UPDATE mails SET client_id = clients.id FROM clients WHERE clients.email = mails."to";
    UPDATE mails SET account_id = users.id FROM users WHERE users.email = mails."to" AND users.role = 'customer';
    UPDATE mails SET message_id = messages.id FROM messages
      WHERE mails.subject = 'Mensaje de ' || messages.name || ' desde la web'
        AND mails.created_at BETWEEN messages.created_at AND messages.created_at + interval '1 minute';

    UPDATE messages SET search = translate(
      lower(concat_ws(' ', name, email, regexp_replace(phone, '[^0-9]', '', 'g'), message)),
      'áàâäéèêëíìîïóòôöúùûüñçÁÀÂÄÉÈÊËÍÌÎÏÓÒÔÖÚÙÛÜÑÇ', 'aaaaeeeeiiiioooouuuuncaaaaeeeeiiiioooouuuunc');
  `)
}
