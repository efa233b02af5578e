// A code's usual prices come from its own latest lines, however long ago those were.
import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

export { down } from './20261225_053904_rules'

export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`CREATE INDEX valuation_lines_by_code ON valuation_lines (code, id)`)
}
