import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "shop" ADD COLUMN "logo_id" integer;
  ALTER TABLE "shop" ADD CONSTRAINT "shop_logo_id_photos_id_fk" FOREIGN KEY ("logo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "shop_logo_idx" ON "shop" USING btree ("logo_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "shop" DROP CONSTRAINT "shop_logo_id_photos_id_fk";
  
  DROP INDEX "shop_logo_idx";
  ALTER TABLE "shop" DROP COLUMN "logo_id";`)
}
