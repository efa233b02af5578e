import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'undoHandOver' BEFORE 'openWhatsApp';`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "valuation_events" ALTER COLUMN "kind" SET DATA TYPE text;
  DROP TYPE "public"."enum_valuation_events_kind";
  CREATE TYPE "public"."enum_valuation_events_kind" AS ENUM('receive', 'edit', 'addLine', 'editLine', 'deleteLine', 'describeLine', 'makeProduct', 'explain', 'note', 'send', 'closeEmpty', 'accept', 'reject', 'correct', 'expire', 'reopen', 'chooseMethod', 'giveAccount', 'pay', 'joinBatch', 'leaveBatch', 'payInBatch', 'undoPayment', 'returnTransfer', 'distrustAccount', 'writeOff', 'undoWriteOff', 'chooseLeftovers', 'handBack', 'recycle', 'openWhatsApp', 'markTold', 'remind', 'mailResult', 'renewLink', 'merge');
  ALTER TABLE "valuation_events" ALTER COLUMN "kind" SET DATA TYPE "public"."enum_valuation_events_kind" USING "kind"::"public"."enum_valuation_events_kind";`)
}
