import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_credit_entries_kind" AS ENUM('emitido', 'gastado', 'anulado', 'ajuste');
  CREATE TYPE "public"."enum_settings_credit_mode" AS ENUM('pruebas', 'si', 'no');
  ALTER TYPE "public"."payment_method" ADD VALUE 'vale';
  ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'payInCredit' BEFORE 'joinBatch';
  ALTER TYPE "public"."enum_mails_kind" ADD VALUE 'credited' BEFORE 'returned';
  CREATE TABLE "credit_entries" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"uid" varchar,
  	"client_id" integer NOT NULL,
  	"kind" "enum_credit_entries_kind" NOT NULL,
  	"date" varchar NOT NULL,
  	"amount_cents" numeric NOT NULL,
  	"payment_id" integer,
  	"undoes_id" integer,
  	"reason" varchar,
  	"made_by" varchar NOT NULL,
  	"made_by_user_id" integer,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  ALTER TABLE "valuations" ADD COLUMN "bonus_cents" numeric;
  ALTER TABLE "payments" ADD COLUMN "bonus_cents" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "purchase_documents" ADD COLUMN "bonus_cents" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "settings" ADD COLUMN "credit_mode" "enum_settings_credit_mode" DEFAULT 'pruebas' NOT NULL;
  ALTER TABLE "settings" ADD COLUMN "credit_bonus_percent" numeric DEFAULT 20 NOT NULL;
  ALTER TABLE "mail_texts" ADD COLUMN "es_credited_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "es_credited_body" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "eu_credited_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "eu_credited_body" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "en_credited_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "en_credited_body" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "fr_credited_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "fr_credited_body" varchar;
  ALTER TABLE "credit_entries" ADD CONSTRAINT "credit_entries_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "credit_entries" ADD CONSTRAINT "credit_entries_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "credit_entries" ADD CONSTRAINT "credit_entries_undoes_id_credit_entries_id_fk" FOREIGN KEY ("undoes_id") REFERENCES "public"."credit_entries"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "credit_entries" ADD CONSTRAINT "credit_entries_made_by_user_id_users_id_fk" FOREIGN KEY ("made_by_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  CREATE UNIQUE INDEX "credit_entries_uid_idx" ON "credit_entries" USING btree ("uid");
  CREATE INDEX "credit_entries_client_idx" ON "credit_entries" USING btree ("client_id");
  CREATE INDEX "credit_entries_date_idx" ON "credit_entries" USING btree ("date");
  CREATE UNIQUE INDEX "credit_entries_payment_idx" ON "credit_entries" USING btree ("payment_id");
  CREATE UNIQUE INDEX "credit_entries_undoes_idx" ON "credit_entries" USING btree ("undoes_id");
  CREATE INDEX "credit_entries_made_by_user_idx" ON "credit_entries" USING btree ("made_by_user_id");
  CREATE INDEX "credit_entries_updated_at_idx" ON "credit_entries" USING btree ("updated_at");
  CREATE INDEX "credit_entries_created_at_idx" ON "credit_entries" USING btree ("created_at");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "credit_entries" CASCADE;
  ALTER TABLE "clients" ALTER COLUMN "payment_method" SET DATA TYPE text;
  ALTER TABLE "valuations" ALTER COLUMN "payment_method" SET DATA TYPE text;
  ALTER TABLE "payments" ALTER COLUMN "payment_method" SET DATA TYPE text;
  ALTER TABLE "purchase_documents" ALTER COLUMN "payment_method" SET DATA TYPE text;
  DROP TYPE "public"."payment_method";
  CREATE TYPE "public"."payment_method" AS ENUM('efectivo', 'transferencia');
  ALTER TABLE "clients" ALTER COLUMN "payment_method" SET DATA TYPE "public"."payment_method" USING "payment_method"::"public"."payment_method";
  ALTER TABLE "valuations" ALTER COLUMN "payment_method" SET DATA TYPE "public"."payment_method" USING "payment_method"::"public"."payment_method";
  ALTER TABLE "payments" ALTER COLUMN "payment_method" SET DATA TYPE "public"."payment_method" USING "payment_method"::"public"."payment_method";
  ALTER TABLE "purchase_documents" ALTER COLUMN "payment_method" SET DATA TYPE "public"."payment_method" USING "payment_method"::"public"."payment_method";
  ALTER TABLE "valuation_events" ALTER COLUMN "kind" SET DATA TYPE text;
  DROP TYPE "public"."enum_valuation_events_kind";
  CREATE TYPE "public"."enum_valuation_events_kind" AS ENUM('receive', 'edit', 'addLine', 'editLine', 'deleteLine', 'describeLine', 'makeProduct', 'explain', 'note', 'send', 'closeEmpty', 'accept', 'reject', 'correct', 'expire', 'reopen', 'chooseMethod', 'giveAccount', 'pay', 'joinBatch', 'leaveBatch', 'payInBatch', 'undoPayment', 'returnTransfer', 'distrustAccount', 'writeOff', 'undoWriteOff', 'chooseLeftovers', 'handBack', 'recycle', 'undoHandOver', 'openWhatsApp', 'markTold', 'remind', 'mailResult', 'renewLink', 'merge');
  ALTER TABLE "valuation_events" ALTER COLUMN "kind" SET DATA TYPE "public"."enum_valuation_events_kind" USING "kind"::"public"."enum_valuation_events_kind";
  ALTER TABLE "mails" ALTER COLUMN "kind" SET DATA TYPE text;
  DROP TYPE "public"."enum_mails_kind";
  CREATE TYPE "public"."enum_mails_kind" AS ENUM('received', 'offer', 'corrected', 'nothingAccepted', 'ibanChanged', 'paid', 'returned', 'answerReminder', 'collectReminder');
  ALTER TABLE "mails" ALTER COLUMN "kind" SET DATA TYPE "public"."enum_mails_kind" USING "kind"::"public"."enum_mails_kind";
  ALTER TABLE "valuations" DROP COLUMN "bonus_cents";
  ALTER TABLE "payments" DROP COLUMN "bonus_cents";
  ALTER TABLE "purchase_documents" DROP COLUMN "bonus_cents";
  ALTER TABLE "settings" DROP COLUMN "credit_mode";
  ALTER TABLE "settings" DROP COLUMN "credit_bonus_percent";
  ALTER TABLE "mail_texts" DROP COLUMN "es_credited_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "es_credited_body";
  ALTER TABLE "mail_texts" DROP COLUMN "eu_credited_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "eu_credited_body";
  ALTER TABLE "mail_texts" DROP COLUMN "en_credited_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "en_credited_body";
  ALTER TABLE "mail_texts" DROP COLUMN "fr_credited_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "fr_credited_body";
  DROP TYPE "public"."enum_credit_entries_kind";
  DROP TYPE "public"."enum_settings_credit_mode";`)
}
