import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_purchase_documents_retention" AS ENUM('whole', 'blocked', 'stub');
  CREATE TYPE "public"."enum_bank_batches_status" AS ENUM('abierta', 'confirmada', 'cancelada');
  CREATE TYPE "public"."enum_bank_pain_version" AS ENUM('pain.001.001.03', 'pain.001.001.09');
  ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'joinBatch' BEFORE 'undoPayment';
  ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'leaveBatch' BEFORE 'undoPayment';
  ALTER TYPE "public"."enum_valuation_events_kind" ADD VALUE 'payInBatch' BEFORE 'undoPayment';
  CREATE TABLE "purchase_documents" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"number" numeric DEFAULT 0 NOT NULL,
  	"payment_id" integer,
  	"issued_on" varchar NOT NULL,
  	"paid_on" varchar NOT NULL,
  	"voided_on" varchar,
  	"reference" varchar NOT NULL,
  	"seller_name" varchar,
  	"seller_nif" varchar,
  	"seller_address" varchar,
  	"buyer_name" varchar,
  	"buyer_nif" varchar,
  	"buyer_address" varchar,
  	"goods" jsonb,
  	"garment_count" numeric DEFAULT 0 NOT NULL,
  	"total_cents" numeric DEFAULT 0 NOT NULL,
  	"payment_method" "payment_method" NOT NULL,
  	"retention" "enum_purchase_documents_retention" DEFAULT 'whole' NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "bank_batches" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"uid" varchar NOT NULL,
  	"message_id" varchar NOT NULL,
  	"status" "enum_bank_batches_status" NOT NULL,
  	"made_on" varchar NOT NULL,
  	"made_by" varchar NOT NULL,
  	"execute_on" varchar NOT NULL,
  	"transfer_count" numeric DEFAULT 0 NOT NULL,
  	"total_cents" numeric DEFAULT 0 NOT NULL,
  	"file" varchar,
  	"closed_on" varchar,
  	"closed_by" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "bank_transfers" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"batch_id" integer NOT NULL,
  	"valuation_id" integer,
  	"reference" varchar NOT NULL,
  	"amount_cents" numeric DEFAULT 0 NOT NULL,
  	"live" boolean DEFAULT false NOT NULL,
  	"payment_id" integer
  );
  
  CREATE TABLE "bank" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"iban" varchar,
  	"bic" varchar,
  	"nif_suffix" varchar DEFAULT '000' NOT NULL,
  	"pain_version" "enum_bank_pain_version" DEFAULT 'pain.001.001.03' NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  ALTER TABLE "clients" ADD COLUMN "nif" varchar;
  ALTER TABLE "purchase_documents" ADD CONSTRAINT "purchase_documents_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "bank_transfers" ADD CONSTRAINT "bank_transfers_batch_id_bank_batches_id_fk" FOREIGN KEY ("batch_id") REFERENCES "public"."bank_batches"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "bank_transfers" ADD CONSTRAINT "bank_transfers_valuation_id_valuations_id_fk" FOREIGN KEY ("valuation_id") REFERENCES "public"."valuations"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "bank_transfers" ADD CONSTRAINT "bank_transfers_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE set null ON UPDATE no action;
  CREATE UNIQUE INDEX "purchase_documents_number_idx" ON "purchase_documents" USING btree ("number");
  CREATE UNIQUE INDEX "purchase_documents_payment_idx" ON "purchase_documents" USING btree ("payment_id");
  CREATE INDEX "purchase_documents_paid_on_idx" ON "purchase_documents" USING btree ("paid_on");
  CREATE INDEX "purchase_documents_voided_on_idx" ON "purchase_documents" USING btree ("voided_on");
  CREATE INDEX "purchase_documents_updated_at_idx" ON "purchase_documents" USING btree ("updated_at");
  CREATE INDEX "purchase_documents_created_at_idx" ON "purchase_documents" USING btree ("created_at");
  CREATE UNIQUE INDEX "bank_batches_uid_idx" ON "bank_batches" USING btree ("uid");
  CREATE UNIQUE INDEX "bank_batches_message_id_idx" ON "bank_batches" USING btree ("message_id");
  CREATE INDEX "bank_batches_status_idx" ON "bank_batches" USING btree ("status");
  CREATE INDEX "bank_batches_updated_at_idx" ON "bank_batches" USING btree ("updated_at");
  CREATE INDEX "bank_batches_created_at_idx" ON "bank_batches" USING btree ("created_at");
  CREATE INDEX "bank_transfers_batch_idx" ON "bank_transfers" USING btree ("batch_id");
  CREATE INDEX "bank_transfers_valuation_idx" ON "bank_transfers" USING btree ("valuation_id");
  CREATE UNIQUE INDEX "bank_transfers_payment_idx" ON "bank_transfers" USING btree ("payment_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "purchase_documents" CASCADE;
  DROP TABLE "bank_batches" CASCADE;
  DROP TABLE "bank_transfers" CASCADE;
  DROP TABLE "bank" CASCADE;
  ALTER TABLE "valuation_events" ALTER COLUMN "kind" SET DATA TYPE text;
  DROP TYPE "public"."enum_valuation_events_kind";
  CREATE TYPE "public"."enum_valuation_events_kind" AS ENUM('receive', 'edit', 'addLine', 'editLine', 'deleteLine', 'describeLine', 'makeProduct', 'explain', 'note', 'send', 'closeEmpty', 'accept', 'reject', 'correct', 'expire', 'reopen', 'chooseMethod', 'giveAccount', 'pay', 'undoPayment', 'writeOff', 'undoWriteOff', 'chooseLeftovers', 'handBack', 'recycle', 'openWhatsApp', 'markTold', 'remind', 'renewLink', 'merge');
  ALTER TABLE "valuation_events" ALTER COLUMN "kind" SET DATA TYPE "public"."enum_valuation_events_kind" USING "kind"::"public"."enum_valuation_events_kind";
  ALTER TABLE "clients" DROP COLUMN "nif";
  DROP TYPE "public"."enum_purchase_documents_retention";
  DROP TYPE "public"."enum_bank_batches_status";
  DROP TYPE "public"."enum_bank_pain_version";`)
}
