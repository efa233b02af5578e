import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_alerts_size" AS ENUM('0-3 meses', '3-6 meses', '6-9 meses', '9-12 meses', '12-18 meses', '18-24 meses', '24-36 meses');
  CREATE TABLE "alerts" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"email" varchar NOT NULL,
  	"token" varchar NOT NULL,
  	"size" "enum_alerts_size",
  	"birth_month" varchar,
  	"asked_at" timestamp(3) with time zone NOT NULL,
  	"confirmed_at" timestamp(3) with time zone,
  	"mailed_at" timestamp(3) with time zone,
  	"sample" boolean DEFAULT false NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  ALTER TABLE "wanted" ADD COLUMN "paused_until" varchar;
  ALTER TABLE "wanted" ADD COLUMN "show_payouts" boolean DEFAULT false;
  CREATE INDEX "alerts_token_idx" ON "alerts" USING btree ("token");
  CREATE INDEX "alerts_updated_at_idx" ON "alerts" USING btree ("updated_at");
  CREATE INDEX "alerts_created_at_idx" ON "alerts" USING btree ("created_at");
  CREATE UNIQUE INDEX "email_size_idx" ON "alerts" USING btree ("email","size");
  CREATE UNIQUE INDEX "email_birthMonth_idx" ON "alerts" USING btree ("email","birth_month");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "alerts" CASCADE;
  ALTER TABLE "wanted" DROP COLUMN "paused_until";
  ALTER TABLE "wanted" DROP COLUMN "show_payouts";
  DROP TYPE "public"."enum_alerts_size";`)
}
