// The numbers of deleted valuations and clients, which the counters do not give again.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    CREATE TABLE retired_numbers (counter varchar NOT NULL, number integer NOT NULL, PRIMARY KEY (counter, number));
  `)
}
