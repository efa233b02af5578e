import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_stocktakes_size" AS ENUM('0-3 meses', '3-6 meses', '6-9 meses', '9-12 meses', '12-18 meses', '18-24 meses', '24-36 meses', '0-24 meses');
  CREATE TABLE "stocktakes" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"size" "enum_stocktakes_size",
  	"started_at" timestamp(3) with time zone NOT NULL,
  	"ended_on" varchar,
  	"sample" boolean DEFAULT false NOT NULL,
  	"user_id" integer,
  	"who" varchar NOT NULL
  );
  
  CREATE TABLE "sightings" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"stocktake_id" integer NOT NULL,
  	"garment_id" integer NOT NULL,
  	"scan" varchar NOT NULL
  );
  
  ALTER TABLE "stocktakes" ADD CONSTRAINT "stocktakes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "sightings" ADD CONSTRAINT "sightings_stocktake_id_stocktakes_id_fk" FOREIGN KEY ("stocktake_id") REFERENCES "public"."stocktakes"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "sightings" ADD CONSTRAINT "sightings_garment_id_garments_id_fk" FOREIGN KEY ("garment_id") REFERENCES "public"."garments"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "stocktakes_user_idx" ON "stocktakes" USING btree ("user_id");
  CREATE INDEX "sightings_stocktake_idx" ON "sightings" USING btree ("stocktake_id");
  CREATE INDEX "sightings_garment_idx" ON "sightings" USING btree ("garment_id");
  CREATE UNIQUE INDEX "stocktake_garment_idx" ON "sightings" USING btree ("stocktake_id","garment_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "stocktakes" CASCADE;
  DROP TABLE "sightings" CASCADE;
  DROP TYPE "public"."enum_stocktakes_size";`)
}
