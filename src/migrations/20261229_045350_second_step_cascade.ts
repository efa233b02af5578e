// A sample account that was made staff goes with the sample data, and its second step with it.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE second_steps
      DROP CONSTRAINT second_steps_user_id_users_id_fk,
      ADD CONSTRAINT second_steps_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE;
  `)
}
