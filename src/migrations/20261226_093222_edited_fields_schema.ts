import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "clients" ADD COLUMN "edited_fields" varchar;
  ALTER TABLE "codes" ADD COLUMN "edited_fields" varchar;`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "clients" DROP COLUMN "edited_fields";
  ALTER TABLE "codes" DROP COLUMN "edited_fields";`)
}
