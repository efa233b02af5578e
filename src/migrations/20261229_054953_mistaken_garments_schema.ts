import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TYPE "public"."enum_garments_void_reason" ADD VALUE 'error';`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "garments" ALTER COLUMN "void_reason" SET DATA TYPE text;
  DROP TYPE "public"."enum_garments_void_reason";
  CREATE TYPE "public"."enum_garments_void_reason" AS ENUM('linea', 'oferta', 'bolsa', 'producto');
  ALTER TABLE "garments" ALTER COLUMN "void_reason" SET DATA TYPE "public"."enum_garments_void_reason" USING "void_reason"::"public"."enum_garments_void_reason";`)
}
