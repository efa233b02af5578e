import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_mails_kind" AS ENUM('received', 'offer', 'corrected', 'nothingAccepted', 'ibanChanged', 'paid', 'returned', 'answerReminder', 'collectReminder');
  ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'returnTransfer' BEFORE 'writeOff';
  ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'distrustAccount' BEFORE 'writeOff';
  ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'undoHandOver' BEFORE 'openWhatsApp';
  ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'mailResult' BEFORE 'renewLink';
  ALTER TABLE "users" ADD COLUMN "renamed" boolean DEFAULT false NOT NULL;
  ALTER TABLE "clients" ADD COLUMN "edited_fields" varchar;
  ALTER TABLE "clients" ADD COLUMN "uid" varchar;
  ALTER TABLE "codes" ADD COLUMN "edited_fields" varchar;
  ALTER TABLE "codes" ADD COLUMN "uid" varchar;
  ALTER TABLE "valuations" ADD COLUMN "iban_returned" boolean DEFAULT false NOT NULL;
  ALTER TABLE "payments" ADD COLUMN "uid" varchar;
  ALTER TABLE "payments" ADD COLUMN "marked_by_user_id" integer;
  ALTER TABLE "payments" ADD COLUMN "voided_by_user_id" integer;
  ALTER TABLE "payments" ADD COLUMN "returned" boolean DEFAULT false NOT NULL;
  ALTER TABLE "bank_batches" ADD COLUMN "made_by_user_id" integer;
  ALTER TABLE "bank_batches" ADD COLUMN "closed_by_user_id" integer;
  ALTER TABLE "bank_batches" ADD COLUMN "confirmation_uid" varchar;
  ALTER TABLE "mails" ADD COLUMN "kind" "enum_mails_kind";
  ALTER TABLE "products" ADD COLUMN "uid" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "es_returned_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "es_returned_body" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "eu_returned_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "eu_returned_body" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "en_returned_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "en_returned_body" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "fr_returned_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "fr_returned_body" varchar;
  ALTER TABLE "payments" ADD CONSTRAINT "payments_marked_by_user_id_users_id_fk" FOREIGN KEY ("marked_by_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "payments" ADD CONSTRAINT "payments_voided_by_user_id_users_id_fk" FOREIGN KEY ("voided_by_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "bank_batches" ADD CONSTRAINT "bank_batches_made_by_user_id_users_id_fk" FOREIGN KEY ("made_by_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "bank_batches" ADD CONSTRAINT "bank_batches_closed_by_user_id_users_id_fk" FOREIGN KEY ("closed_by_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  CREATE UNIQUE INDEX "clients_uid_idx" ON "clients" USING btree ("uid");
  CREATE UNIQUE INDEX "codes_uid_idx" ON "codes" USING btree ("uid");
  CREATE UNIQUE INDEX "payments_uid_idx" ON "payments" USING btree ("uid");
  CREATE INDEX "payments_marked_by_user_idx" ON "payments" USING btree ("marked_by_user_id");
  CREATE INDEX "payments_voided_by_user_idx" ON "payments" USING btree ("voided_by_user_id");
  CREATE INDEX "bank_batches_made_by_user_idx" ON "bank_batches" USING btree ("made_by_user_id");
  CREATE INDEX "bank_batches_closed_by_user_idx" ON "bank_batches" USING btree ("closed_by_user_id");
  CREATE UNIQUE INDEX "products_uid_idx" ON "products" USING btree ("uid");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "payments" DROP CONSTRAINT "payments_marked_by_user_id_users_id_fk";
  
  ALTER TABLE "payments" DROP CONSTRAINT "payments_voided_by_user_id_users_id_fk";
  
  ALTER TABLE "bank_batches" DROP CONSTRAINT "bank_batches_made_by_user_id_users_id_fk";
  
  ALTER TABLE "bank_batches" DROP CONSTRAINT "bank_batches_closed_by_user_id_users_id_fk";
  
  ALTER TABLE "valuation_events" ALTER COLUMN "kind" SET DATA TYPE text;
  DROP TYPE "public"."enum_valuation_events_kind";
  CREATE TYPE "public"."enum_valuation_events_kind" AS ENUM('receive', 'edit', 'addLine', 'editLine', 'deleteLine', 'describeLine', 'makeProduct', 'explain', 'note', 'send', 'closeEmpty', 'accept', 'reject', 'correct', 'expire', 'reopen', 'chooseMethod', 'giveAccount', 'pay', 'joinBatch', 'leaveBatch', 'payInBatch', 'undoPayment', 'writeOff', 'undoWriteOff', 'chooseLeftovers', 'handBack', 'recycle', 'openWhatsApp', 'markTold', 'remind', 'renewLink', 'merge');
  ALTER TABLE "valuation_events" ALTER COLUMN "kind" SET DATA TYPE "public"."enum_valuation_events_kind" USING "kind"::"public"."enum_valuation_events_kind";
  DROP INDEX "clients_uid_idx";
  DROP INDEX "codes_uid_idx";
  DROP INDEX "payments_uid_idx";
  DROP INDEX "payments_marked_by_user_idx";
  DROP INDEX "payments_voided_by_user_idx";
  DROP INDEX "bank_batches_made_by_user_idx";
  DROP INDEX "bank_batches_closed_by_user_idx";
  DROP INDEX "products_uid_idx";
  ALTER TABLE "users" DROP COLUMN "renamed";
  ALTER TABLE "clients" DROP COLUMN "edited_fields";
  ALTER TABLE "clients" DROP COLUMN "uid";
  ALTER TABLE "codes" DROP COLUMN "edited_fields";
  ALTER TABLE "codes" DROP COLUMN "uid";
  ALTER TABLE "valuations" DROP COLUMN "iban_returned";
  ALTER TABLE "payments" DROP COLUMN "uid";
  ALTER TABLE "payments" DROP COLUMN "marked_by_user_id";
  ALTER TABLE "payments" DROP COLUMN "voided_by_user_id";
  ALTER TABLE "payments" DROP COLUMN "returned";
  ALTER TABLE "bank_batches" DROP COLUMN "made_by_user_id";
  ALTER TABLE "bank_batches" DROP COLUMN "closed_by_user_id";
  ALTER TABLE "bank_batches" DROP COLUMN "confirmation_uid";
  ALTER TABLE "mails" DROP COLUMN "kind";
  ALTER TABLE "products" DROP COLUMN "uid";
  ALTER TABLE "mail_texts" DROP COLUMN "es_returned_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "es_returned_body";
  ALTER TABLE "mail_texts" DROP COLUMN "eu_returned_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "eu_returned_body";
  ALTER TABLE "mail_texts" DROP COLUMN "en_returned_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "en_returned_body";
  ALTER TABLE "mail_texts" DROP COLUMN "fr_returned_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "fr_returned_body";
  DROP TYPE "public"."enum_mails_kind";`)
}
