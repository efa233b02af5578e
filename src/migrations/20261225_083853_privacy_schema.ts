import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_clients_erasure_asked_by" AS ENUM('family', 'staff');
  ALTER TABLE "clients" ADD COLUMN "erasure_asked_on" varchar;
  ALTER TABLE "clients" ADD COLUMN "erasure_asked_by" "enum_clients_erasure_asked_by";
  ALTER TABLE "clients" ADD COLUMN "erased_on" varchar;
  ALTER TABLE "valuations" ADD COLUMN "erased" boolean DEFAULT false NOT NULL;
  ALTER TABLE "mails" ADD COLUMN "client_id" integer;
  ALTER TABLE "mails" ADD COLUMN "account_id" integer;
  ALTER TABLE "mails" ADD COLUMN "message_id" integer;
  ALTER TABLE "mails" ADD COLUMN "valuation_id" integer;
  ALTER TABLE "mails" ADD COLUMN "tells_version" numeric;
  ALTER TABLE "messages" ADD COLUMN "client_id" integer;
  ALTER TABLE "messages" ADD COLUMN "search" varchar;
  ALTER TABLE "mails" ADD CONSTRAINT "mails_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "mails" ADD CONSTRAINT "mails_account_id_users_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "mails" ADD CONSTRAINT "mails_message_id_messages_id_fk" FOREIGN KEY ("message_id") REFERENCES "public"."messages"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "mails" ADD CONSTRAINT "mails_valuation_id_valuations_id_fk" FOREIGN KEY ("valuation_id") REFERENCES "public"."valuations"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "messages" ADD CONSTRAINT "messages_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "clients_erasure_asked_on_idx" ON "clients" USING btree ("erasure_asked_on");
  CREATE INDEX "mails_client_idx" ON "mails" USING btree ("client_id");
  CREATE INDEX "mails_account_idx" ON "mails" USING btree ("account_id");
  CREATE INDEX "mails_message_idx" ON "mails" USING btree ("message_id");
  CREATE INDEX "mails_valuation_idx" ON "mails" USING btree ("valuation_id");
  CREATE INDEX "messages_email_idx" ON "messages" USING btree ("email");
  CREATE INDEX "messages_client_idx" ON "messages" USING btree ("client_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "mails" DROP CONSTRAINT "mails_client_id_clients_id_fk";
  
  ALTER TABLE "mails" DROP CONSTRAINT "mails_account_id_users_id_fk";
  
  ALTER TABLE "mails" DROP CONSTRAINT "mails_message_id_messages_id_fk";
  
  ALTER TABLE "mails" DROP CONSTRAINT "mails_valuation_id_valuations_id_fk";
  
  ALTER TABLE "messages" DROP CONSTRAINT "messages_client_id_clients_id_fk";
  
  DROP INDEX "clients_erasure_asked_on_idx";
  DROP INDEX "mails_client_idx";
  DROP INDEX "mails_account_idx";
  DROP INDEX "mails_message_idx";
  DROP INDEX "mails_valuation_idx";
  DROP INDEX "messages_email_idx";
  DROP INDEX "messages_client_idx";
  ALTER TABLE "clients" DROP COLUMN "erasure_asked_on";
  ALTER TABLE "clients" DROP COLUMN "erasure_asked_by";
  ALTER TABLE "clients" DROP COLUMN "erased_on";
  ALTER TABLE "valuations" DROP COLUMN "erased";
  ALTER TABLE "mails" DROP COLUMN "client_id";
  ALTER TABLE "mails" DROP COLUMN "account_id";
  ALTER TABLE "mails" DROP COLUMN "message_id";
  ALTER TABLE "mails" DROP COLUMN "valuation_id";
  ALTER TABLE "mails" DROP COLUMN "tells_version";
  ALTER TABLE "messages" DROP COLUMN "client_id";
  ALTER TABLE "messages" DROP COLUMN "search";
  DROP TYPE "public"."enum_clients_erasure_asked_by";`)
}
