import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TABLE "listing_drafts" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"garment_id" integer NOT NULL,
  	"uid" varchar NOT NULL,
  	"photo_id" integer
  );
  
  ALTER TABLE "listing_drafts" ADD CONSTRAINT "listing_drafts_garment_id_garments_id_fk" FOREIGN KEY ("garment_id") REFERENCES "public"."garments"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "listing_drafts" ADD CONSTRAINT "listing_drafts_photo_id_photos_id_fk" FOREIGN KEY ("photo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  CREATE UNIQUE INDEX "listing_drafts_garment_idx" ON "listing_drafts" USING btree ("garment_id");
  CREATE UNIQUE INDEX "listing_drafts_uid_idx" ON "listing_drafts" USING btree ("uid");
  CREATE INDEX "listing_drafts_photo_idx" ON "listing_drafts" USING btree ("photo_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "listing_drafts" CASCADE;`)
}
