import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "users" ADD COLUMN "renamed" boolean DEFAULT false NOT NULL;
  ALTER TABLE "payments" ADD COLUMN "marked_by_user_id" integer;
  ALTER TABLE "payments" ADD COLUMN "voided_by_user_id" integer;
  ALTER TABLE "bank_batches" ADD COLUMN "made_by_user_id" integer;
  ALTER TABLE "bank_batches" ADD COLUMN "closed_by_user_id" integer;
  ALTER TABLE "payments" ADD CONSTRAINT "payments_marked_by_user_id_users_id_fk" FOREIGN KEY ("marked_by_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "payments" ADD CONSTRAINT "payments_voided_by_user_id_users_id_fk" FOREIGN KEY ("voided_by_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "bank_batches" ADD CONSTRAINT "bank_batches_made_by_user_id_users_id_fk" FOREIGN KEY ("made_by_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "bank_batches" ADD CONSTRAINT "bank_batches_closed_by_user_id_users_id_fk" FOREIGN KEY ("closed_by_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "payments_marked_by_user_idx" ON "payments" USING btree ("marked_by_user_id");
  CREATE INDEX "payments_voided_by_user_idx" ON "payments" USING btree ("voided_by_user_id");
  CREATE INDEX "bank_batches_made_by_user_idx" ON "bank_batches" USING btree ("made_by_user_id");
  CREATE INDEX "bank_batches_closed_by_user_idx" ON "bank_batches" USING btree ("closed_by_user_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "payments" DROP CONSTRAINT "payments_marked_by_user_id_users_id_fk";
  
  ALTER TABLE "payments" DROP CONSTRAINT "payments_voided_by_user_id_users_id_fk";
  
  ALTER TABLE "bank_batches" DROP CONSTRAINT "bank_batches_made_by_user_id_users_id_fk";
  
  ALTER TABLE "bank_batches" DROP CONSTRAINT "bank_batches_closed_by_user_id_users_id_fk";
  
  DROP INDEX "payments_marked_by_user_idx";
  DROP INDEX "payments_voided_by_user_idx";
  DROP INDEX "bank_batches_made_by_user_idx";
  DROP INDEX "bank_batches_closed_by_user_idx";
  ALTER TABLE "users" DROP COLUMN "renamed";
  ALTER TABLE "payments" DROP COLUMN "marked_by_user_id";
  ALTER TABLE "payments" DROP COLUMN "voided_by_user_id";
  ALTER TABLE "bank_batches" DROP COLUMN "made_by_user_id";
  ALTER TABLE "bank_batches" DROP COLUMN "closed_by_user_id";`)
}
