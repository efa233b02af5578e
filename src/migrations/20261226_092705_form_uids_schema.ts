import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "clients" ADD COLUMN "uid" varchar;
  ALTER TABLE "codes" ADD COLUMN "uid" varchar;
  ALTER TABLE "products" ADD COLUMN "uid" varchar;
  CREATE UNIQUE INDEX "clients_uid_idx" ON "clients" USING btree ("uid");
  CREATE UNIQUE INDEX "codes_uid_idx" ON "codes" USING btree ("uid");
  CREATE UNIQUE INDEX "products_uid_idx" ON "products" USING btree ("uid");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP INDEX "clients_uid_idx";
  DROP INDEX "codes_uid_idx";
  DROP INDEX "products_uid_idx";
  ALTER TABLE "clients" DROP COLUMN "uid";
  ALTER TABLE "codes" DROP COLUMN "uid";
  ALTER TABLE "products" DROP COLUMN "uid";`)
}
