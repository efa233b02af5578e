// Restoring a legal text as a draft used to leave that version, and every later one, without its page.
// Such a text could not be published again.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    UPDATE _legal_texts_v AS version
    SET version_slug = legal_texts.slug::text::enum__legal_texts_v_version_slug
    FROM legal_texts
    WHERE legal_texts.id = version.parent_id AND version.version_slug IS NULL;
  `)
}
