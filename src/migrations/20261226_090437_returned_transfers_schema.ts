import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'returnTransfer' BEFORE 'writeOff';
  ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'distrustAccount' BEFORE 'writeOff';
  ALTER TABLE "valuations" ADD COLUMN "iban_returned" boolean DEFAULT false NOT NULL;
  ALTER TABLE "payments" ADD COLUMN "uid" varchar;
  ALTER TABLE "payments" ADD COLUMN "returned" boolean DEFAULT false NOT NULL;
  ALTER TABLE "bank_batches" ADD COLUMN "confirmation_uid" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "es_returned_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "es_returned_body" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "eu_returned_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "eu_returned_body" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "en_returned_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "en_returned_body" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "fr_returned_subject" varchar;
  ALTER TABLE "mail_texts" ADD COLUMN "fr_returned_body" varchar;
  CREATE UNIQUE INDEX "payments_uid_idx" ON "payments" USING btree ("uid");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "valuation_events" ALTER COLUMN "kind" SET DATA TYPE text;
  DROP TYPE "public"."enum_valuation_events_kind";
  CREATE TYPE "public"."enum_valuation_events_kind" AS ENUM('receive', 'edit', 'addLine', 'editLine', 'deleteLine', 'describeLine', 'makeProduct', 'explain', 'note', 'send', 'closeEmpty', 'accept', 'reject', 'correct', 'expire', 'reopen', 'chooseMethod', 'giveAccount', 'pay', 'joinBatch', 'leaveBatch', 'payInBatch', 'undoPayment', 'writeOff', 'undoWriteOff', 'chooseLeftovers', 'handBack', 'recycle', 'openWhatsApp', 'markTold', 'remind', 'renewLink', 'merge');
  ALTER TABLE "valuation_events" ALTER COLUMN "kind" SET DATA TYPE "public"."enum_valuation_events_kind" USING "kind"::"public"."enum_valuation_events_kind";
  DROP INDEX "payments_uid_idx";
  ALTER TABLE "valuations" DROP COLUMN "iban_returned";
  ALTER TABLE "payments" DROP COLUMN "uid";
  ALTER TABLE "payments" DROP COLUMN "returned";
  ALTER TABLE "bank_batches" DROP COLUMN "confirmation_uid";
  ALTER TABLE "mail_texts" DROP COLUMN "es_returned_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "es_returned_body";
  ALTER TABLE "mail_texts" DROP COLUMN "eu_returned_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "eu_returned_body";
  ALTER TABLE "mail_texts" DROP COLUMN "en_returned_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "en_returned_body";
  ALTER TABLE "mail_texts" DROP COLUMN "fr_returned_subject";
  ALTER TABLE "mail_texts" DROP COLUMN "fr_returned_body";`)
}
