import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_garments_state" AS ENUM('pendiente', 'a_la_venta', 'reservada', 'vendida', 'retirada', 'anulada');
  CREATE TYPE "public"."enum_garments_size" AS ENUM('0-3 meses', '3-6 meses', '6-9 meses', '9-12 meses', '12-18 meses', '18-24 meses', '24-36 meses', '0-24 meses');
  CREATE TYPE "public"."enum_garments_condition" AS ENUM('como nuevo', 'excelente', 'muy bueno', 'bueno');
  CREATE TYPE "public"."enum_garments_retire_reason" AS ENUM('donada', 'estropeada', 'perdida');
  CREATE TYPE "public"."enum_garments_void_reason" AS ENUM('linea', 'oferta', 'bolsa', 'producto');
  CREATE TYPE "public"."enum_garment_events_kind" AS ENUM('make', 'accept', 'suspend', 'void', 'follow', 'describe', 'reprice', 'markDown', 'undoMarkdown', 'print', 'list', 'hold', 'release', 'sell', 'undoSale', 'return', 'retire', 'undoRetire');
  CREATE TABLE "garments" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"state" "enum_garments_state" NOT NULL,
  	"owned" boolean DEFAULT true NOT NULL,
  	"sample" boolean DEFAULT false NOT NULL,
  	"valuation_id" integer,
  	"line_id" integer,
  	"code" varchar,
  	"kind" varchar,
  	"size" "enum_garments_size",
  	"brand" varchar,
  	"condition" "enum_garments_condition",
  	"own_fields" varchar,
  	"search" varchar,
  	"price_cents" numeric NOT NULL,
  	"full_price_cents" numeric NOT NULL,
  	"before_cents" numeric,
  	"past_prices" jsonb,
  	"cost_cents" numeric,
  	"on_sale_on" varchar,
  	"sold_on" varchar,
  	"sold_cents" numeric,
  	"retired_on" varchar,
  	"retire_reason" "enum_garments_retire_reason",
  	"void_reason" "enum_garments_void_reason",
  	"held_until" varchar,
  	"held_name" varchar,
  	"held_client_id" integer,
  	"tagged_on" varchar,
  	"tag_due" boolean DEFAULT false NOT NULL,
  	"relist" boolean DEFAULT false NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "garment_events" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"garment_id" integer NOT NULL,
  	"kind" "enum_garment_events_kind" NOT NULL,
  	"at" timestamp(3) with time zone NOT NULL,
  	"day" varchar NOT NULL,
  	"cents" numeric,
  	"detail" varchar,
  	"user_id" integer,
  	"who" varchar NOT NULL,
  	"uid" varchar,
  	"undo" jsonb
  );
  
  ALTER TABLE "products" ADD COLUMN "kind" varchar;
  ALTER TABLE "products" ADD COLUMN "garment_id" integer;
  ALTER TABLE "products" ADD COLUMN "held" boolean DEFAULT false;
  ALTER TABLE "settings" ADD COLUMN "markdown_days" numeric DEFAULT 90 NOT NULL;
  ALTER TABLE "settings" ADD COLUMN "markdown_percent" numeric DEFAULT 50 NOT NULL;
  ALTER TABLE "settings" ADD COLUMN "markdown_step_cents" numeric DEFAULT 50 NOT NULL;
  ALTER TABLE "garments" ADD CONSTRAINT "garments_valuation_id_valuations_id_fk" FOREIGN KEY ("valuation_id") REFERENCES "public"."valuations"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "garments" ADD CONSTRAINT "garments_line_id_valuation_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."valuation_lines"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "garments" ADD CONSTRAINT "garments_held_client_id_clients_id_fk" FOREIGN KEY ("held_client_id") REFERENCES "public"."clients"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "garment_events" ADD CONSTRAINT "garment_events_garment_id_garments_id_fk" FOREIGN KEY ("garment_id") REFERENCES "public"."garments"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "garment_events" ADD CONSTRAINT "garment_events_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "garments_valuation_idx" ON "garments" USING btree ("valuation_id");
  CREATE INDEX "garments_line_idx" ON "garments" USING btree ("line_id");
  CREATE INDEX "garments_on_sale_on_idx" ON "garments" USING btree ("on_sale_on");
  CREATE INDEX "garments_sold_on_idx" ON "garments" USING btree ("sold_on");
  CREATE INDEX "garments_held_client_idx" ON "garments" USING btree ("held_client_id");
  CREATE INDEX "garments_updated_at_idx" ON "garments" USING btree ("updated_at");
  CREATE INDEX "garments_created_at_idx" ON "garments" USING btree ("created_at");
  CREATE INDEX "state_onSaleOn_idx" ON "garments" USING btree ("state","on_sale_on");
  CREATE INDEX "kind_size_state_idx" ON "garments" USING btree ("kind","size","state");
  CREATE INDEX "garment_events_garment_idx" ON "garment_events" USING btree ("garment_id");
  CREATE INDEX "garment_events_user_idx" ON "garment_events" USING btree ("user_id");
  ALTER TABLE "products" ADD CONSTRAINT "products_garment_id_garments_id_fk" FOREIGN KEY ("garment_id") REFERENCES "public"."garments"("id") ON DELETE set null ON UPDATE no action;
  CREATE UNIQUE INDEX "products_garment_idx" ON "products" USING btree ("garment_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "garments" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "garment_events" DISABLE ROW LEVEL SECURITY;
  DROP TABLE "garments" CASCADE;
  DROP TABLE "garment_events" CASCADE;
  ALTER TABLE "products" DROP CONSTRAINT "products_garment_id_garments_id_fk";
  
  DROP INDEX "products_garment_idx";
  ALTER TABLE "products" DROP COLUMN "kind";
  ALTER TABLE "products" DROP COLUMN "garment_id";
  ALTER TABLE "products" DROP COLUMN "held";
  ALTER TABLE "settings" DROP COLUMN "markdown_days";
  ALTER TABLE "settings" DROP COLUMN "markdown_percent";
  ALTER TABLE "settings" DROP COLUMN "markdown_step_cents";
  DROP TYPE "public"."enum_garments_state";
  DROP TYPE "public"."enum_garments_size";
  DROP TYPE "public"."enum_garments_condition";
  DROP TYPE "public"."enum_garments_retire_reason";
  DROP TYPE "public"."enum_garments_void_reason";
  DROP TYPE "public"."enum_garment_events_kind";`)
}
