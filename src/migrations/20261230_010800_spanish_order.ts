// Names sort as in Spanish, whatever the database's own locale: under «C», Álvaro came after Zuriñe. A server without
// ICU, or a database that is not UTF-8, goes on as it is.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    DO $$
    DECLARE
      named record;
    BEGIN
      BEGIN
        CREATE COLLATION IF NOT EXISTS spanish (provider = icu, locale = 'es');
        -- The embedded database knows no language, and has to be told where the ñ goes.
        IF 'ñ' < 'nz' COLLATE spanish THEN
          DROP COLLATION spanish;
          CREATE COLLATION spanish (provider = icu, locale = 'und', rules = '&N<ñ<<<Ñ');
        END IF;
      EXCEPTION WHEN feature_not_supported OR undefined_object OR syntax_error THEN
        RETURN;
      END;

      FOR named IN SELECT * FROM (VALUES
        ('users', '{first_name,last_name}'::text[]),
        ('clients', '{name,address,contact,account_holder}'),
        ('codes', '{label,label_eu}'),
        ('valuations', '{account_holder}'),
        ('valuation_lines', '{label}'),
        ('payments', '{account_holder}'),
        ('purchase_documents', '{seller_name}'),
        ('garments', '{kind,brand,held_name}'),
        ('products', '{name,name_eu,kind,brand}'),
        ('legal_texts', '{title,title_eu}'),
        ('messages', '{name}')
      ) AS names (tablename, columns) LOOP
        EXECUTE format('ALTER TABLE %I %s', named.tablename, (
          SELECT string_agg(format('ALTER %I TYPE varchar COLLATE spanish', name), ', ')
          FROM unnest(named.columns) AS name));
      END LOOP;
    END $$;
  `)
}
