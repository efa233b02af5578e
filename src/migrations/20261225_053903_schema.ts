import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_users_role" AS ENUM('customer', 'admin');
  CREATE TYPE "public"."enum_sign_in_links_kind" AS ENUM('first_admin', 'confirm', 'invite', 'recovery', 'email_change');
  CREATE TYPE "public"."enum_clients_language" AS ENUM('es', 'eu', 'en', 'fr');
  CREATE TYPE "public"."payment_method" AS ENUM('efectivo', 'transferencia');
  CREATE TYPE "public"."enum_valuations_status" AS ENUM('pendiente', 'pendiente_valorar', 'en_valoracion', 'valorada_pendiente_aceptacion', 'aceptada', 'rechazada_por_usuario', 'rechazada', 'caducada');
  CREATE TYPE "public"."enum_valuations_leftover_choice" AS ENUM('sin_decidir', 'recoger', 'reciclar');
  CREATE TYPE "public"."enum_valuation_events_kind" AS ENUM('receive', 'edit', 'addLine', 'editLine', 'deleteLine', 'note', 'send', 'closeEmpty', 'accept', 'reject', 'correct', 'expire', 'reopen', 'chooseMethod', 'giveAccount', 'pay', 'undoPayment', 'writeOff', 'undoWriteOff', 'chooseLeftovers', 'handBack', 'recycle');
  CREATE TYPE "public"."enum_valuation_events_channel" AS ENUM('web', 'enlace', 'mostrador', 'whatsapp', 'telefono');
  CREATE TYPE "public"."enum_mails_status" AS ENUM('queued', 'sent', 'failed', 'expired');
  CREATE TYPE "public"."enum_payload_jobs_log_task_slug" AS ENUM('inline', 'sendMail');
  CREATE TYPE "public"."enum_payload_jobs_log_state" AS ENUM('failed', 'succeeded');
  CREATE TYPE "public"."enum_payload_jobs_task_slug" AS ENUM('inline', 'sendMail');
  CREATE TABLE "users_sessions" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"created_at" timestamp(3) with time zone,
  	"expires_at" timestamp(3) with time zone NOT NULL
  );
  
  CREATE TABLE "users" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"role" "enum_users_role" DEFAULT 'customer' NOT NULL,
  	"first_name" varchar,
  	"last_name" varchar,
  	"phone" varchar,
  	"birth_date" varchar,
  	"confirmed_at" timestamp(3) with time zone,
  	"has_password" boolean DEFAULT false NOT NULL,
  	"recovery_session" varchar,
  	"sign_up_hash" varchar,
  	"link_on_hold" boolean DEFAULT false NOT NULL,
  	"sample" boolean DEFAULT false NOT NULL,
  	"search" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"email" varchar NOT NULL,
  	"reset_password_token" varchar,
  	"reset_password_expiration" timestamp(3) with time zone,
  	"salt" varchar,
  	"hash" varchar
  );
  
  CREATE TABLE "sign_in_links" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"kind" "enum_sign_in_links_kind" NOT NULL,
  	"user_id" integer,
  	"new_email" varchar,
  	"token_hash" varchar NOT NULL,
  	"expires_at" timestamp(3) with time zone NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "clients" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"name" varchar NOT NULL,
  	"address" varchar,
  	"postcode" varchar,
  	"phone" varchar,
  	"contact" varchar,
  	"language" "enum_clients_language" DEFAULT 'es' NOT NULL,
  	"email" varchar,
  	"no_email" boolean DEFAULT false,
  	"birthday" varchar,
  	"code" varchar,
  	"joined_on" varchar NOT NULL,
  	"account_id" integer,
  	"payment_method" "payment_method",
  	"iban" varchar,
  	"account_holder" varchar,
  	"incomplete" boolean DEFAULT false NOT NULL,
  	"sample" boolean DEFAULT false NOT NULL,
  	"search" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "codes" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"code" varchar NOT NULL,
  	"cost_bp" numeric NOT NULL,
  	"label" varchar NOT NULL,
  	"sample" boolean DEFAULT false NOT NULL,
  	"search" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "counters" (
  	"id" varchar PRIMARY KEY NOT NULL,
  	"name" varchar NOT NULL,
  	"next" numeric NOT NULL,
  	"before_trial" numeric
  );
  
  CREATE TABLE "valuations" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"uid" varchar,
  	"number" numeric DEFAULT 0 NOT NULL,
  	"date" varchar NOT NULL,
  	"client_id" integer NOT NULL,
  	"imported" boolean DEFAULT false NOT NULL,
  	"notes" varchar,
  	"status" "enum_valuations_status" DEFAULT 'pendiente' NOT NULL,
  	"received_count" numeric DEFAULT 0 NOT NULL,
  	"accepted_count" numeric DEFAULT 0 NOT NULL,
  	"line_count" numeric DEFAULT 0 NOT NULL,
  	"net_factor_bp" numeric DEFAULT 0 NOT NULL,
  	"gross_cents" numeric DEFAULT 0 NOT NULL,
  	"net_cents" numeric DEFAULT 0 NOT NULL,
  	"payout_cents" numeric DEFAULT 0 NOT NULL,
  	"offer_version" numeric DEFAULT 0 NOT NULL,
  	"sent_on" varchar,
  	"answer_by" varchar,
  	"settled_on" varchar,
  	"payment_method" "payment_method",
  	"iban" varchar,
  	"account_holder" varchar,
  	"paid_on" varchar,
  	"ever_paid" boolean DEFAULT false NOT NULL,
  	"written_off" boolean DEFAULT false NOT NULL,
  	"in_bank_batch" boolean DEFAULT false NOT NULL,
  	"leftover_choice" "enum_valuations_leftover_choice" DEFAULT 'sin_decidir' NOT NULL,
  	"returned_count" numeric DEFAULT 0 NOT NULL,
  	"recycled_count" numeric DEFAULT 0 NOT NULL,
  	"collect_by" varchar,
  	"needs_decision" boolean DEFAULT false NOT NULL,
  	"closed" boolean DEFAULT false NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "valuation_lines" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"uid" varchar NOT NULL,
  	"valuation_id" integer NOT NULL,
  	"price_cents" numeric NOT NULL,
  	"quantity" numeric NOT NULL,
  	"code" varchar NOT NULL,
  	"label" varchar NOT NULL,
  	"cost_bp" numeric NOT NULL,
  	"gross_cents" numeric DEFAULT 0 NOT NULL,
  	"net_cents" numeric DEFAULT 0 NOT NULL,
  	"payout_cents" numeric DEFAULT 0 NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "valuation_events" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"valuation_id" integer NOT NULL,
  	"kind" "enum_valuation_events_kind" NOT NULL,
  	"at" timestamp(3) with time zone NOT NULL,
  	"user_id" integer,
  	"who" varchar NOT NULL,
  	"channel" "enum_valuation_events_channel",
  	"detail" varchar
  );
  
  CREATE TABLE "payments" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"valuation_id" integer NOT NULL,
  	"client_id" integer NOT NULL,
  	"date" varchar NOT NULL,
  	"amount_cents" numeric DEFAULT 0 NOT NULL,
  	"payment_method" "payment_method",
  	"iban" varchar,
  	"account_holder" varchar,
  	"marked_by" varchar NOT NULL,
  	"voided_at" timestamp(3) with time zone,
  	"voided_by" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "mails" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"to" varchar NOT NULL,
  	"subject" varchar NOT NULL,
  	"content" varchar,
  	"status" "enum_mails_status" DEFAULT 'queued' NOT NULL,
  	"attempts" numeric DEFAULT 0 NOT NULL,
  	"last_error" varchar,
  	"expires_at" timestamp(3) with time zone,
  	"sample" boolean DEFAULT false NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "payload_kv" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"key" varchar NOT NULL,
  	"data" jsonb NOT NULL
  );
  
  CREATE TABLE "payload_jobs_log" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"executed_at" timestamp(3) with time zone NOT NULL,
  	"completed_at" timestamp(3) with time zone NOT NULL,
  	"task_slug" "enum_payload_jobs_log_task_slug" NOT NULL,
  	"task_i_d" varchar NOT NULL,
  	"input" jsonb,
  	"output" jsonb,
  	"state" "enum_payload_jobs_log_state" NOT NULL,
  	"error" jsonb
  );
  
  CREATE TABLE "payload_jobs" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"input" jsonb,
  	"completed_at" timestamp(3) with time zone,
  	"total_tried" numeric DEFAULT 0,
  	"has_error" boolean DEFAULT false,
  	"error" jsonb,
  	"task_slug" "enum_payload_jobs_task_slug",
  	"queue" varchar DEFAULT 'default',
  	"wait_until" timestamp(3) with time zone,
  	"processing" boolean DEFAULT false,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "payload_preferences" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"key" varchar,
  	"value" jsonb,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "payload_preferences_rels" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer,
  	"parent_id" integer NOT NULL,
  	"path" varchar NOT NULL,
  	"users_id" integer
  );
  
  CREATE TABLE "payload_migrations" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"name" varchar,
  	"batch" numeric,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "shop" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"name" varchar DEFAULT 'Berriro' NOT NULL,
  	"address" varchar,
  	"phone" varchar,
  	"whatsapp" varchar,
  	"email" varchar,
  	"messaging_hours" varchar DEFAULT 'De lunes a viernes, de 9:00 a 20:00',
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "settings" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"net_factor_bp" numeric DEFAULT 7900 NOT NULL,
  	"answer_days" numeric DEFAULT 15 NOT NULL,
  	"collect_days" numeric DEFAULT 30 NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "impact" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"litres_per_garment" numeric DEFAULT 2700 NOT NULL,
  	"co2_grams_per_garment" numeric DEFAULT 6000 NOT NULL,
  	"garments_per_family" numeric DEFAULT 25 NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "mail_texts" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"es_received_subject" varchar,
  	"es_received_body" varchar,
  	"es_offer_subject" varchar,
  	"es_offer_body" varchar,
  	"es_corrected_subject" varchar,
  	"es_corrected_body" varchar,
  	"es_nothing_accepted_subject" varchar,
  	"es_nothing_accepted_body" varchar,
  	"es_iban_changed_subject" varchar,
  	"es_iban_changed_body" varchar,
  	"es_paid_subject" varchar,
  	"es_paid_body" varchar,
  	"eu_received_subject" varchar,
  	"eu_received_body" varchar,
  	"eu_offer_subject" varchar,
  	"eu_offer_body" varchar,
  	"eu_corrected_subject" varchar,
  	"eu_corrected_body" varchar,
  	"eu_nothing_accepted_subject" varchar,
  	"eu_nothing_accepted_body" varchar,
  	"eu_iban_changed_subject" varchar,
  	"eu_iban_changed_body" varchar,
  	"eu_paid_subject" varchar,
  	"eu_paid_body" varchar,
  	"en_received_subject" varchar,
  	"en_received_body" varchar,
  	"en_offer_subject" varchar,
  	"en_offer_body" varchar,
  	"en_corrected_subject" varchar,
  	"en_corrected_body" varchar,
  	"en_nothing_accepted_subject" varchar,
  	"en_nothing_accepted_body" varchar,
  	"en_iban_changed_subject" varchar,
  	"en_iban_changed_body" varchar,
  	"en_paid_subject" varchar,
  	"en_paid_body" varchar,
  	"fr_received_subject" varchar,
  	"fr_received_body" varchar,
  	"fr_offer_subject" varchar,
  	"fr_offer_body" varchar,
  	"fr_corrected_subject" varchar,
  	"fr_corrected_body" varchar,
  	"fr_nothing_accepted_subject" varchar,
  	"fr_nothing_accepted_body" varchar,
  	"fr_iban_changed_subject" varchar,
  	"fr_iban_changed_body" varchar,
  	"fr_paid_subject" varchar,
  	"fr_paid_body" varchar,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  ALTER TABLE "users_sessions" ADD CONSTRAINT "users_sessions_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "sign_in_links" ADD CONSTRAINT "sign_in_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "clients" ADD CONSTRAINT "clients_account_id_users_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "valuations" ADD CONSTRAINT "valuations_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "valuation_lines" ADD CONSTRAINT "valuation_lines_valuation_id_valuations_id_fk" FOREIGN KEY ("valuation_id") REFERENCES "public"."valuations"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "valuation_events" ADD CONSTRAINT "valuation_events_valuation_id_valuations_id_fk" FOREIGN KEY ("valuation_id") REFERENCES "public"."valuations"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "valuation_events" ADD CONSTRAINT "valuation_events_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "payments" ADD CONSTRAINT "payments_valuation_id_valuations_id_fk" FOREIGN KEY ("valuation_id") REFERENCES "public"."valuations"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "payments" ADD CONSTRAINT "payments_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "payload_jobs_log" ADD CONSTRAINT "payload_jobs_log_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."payload_jobs"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_preferences_rels" ADD CONSTRAINT "payload_preferences_rels_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."payload_preferences"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_preferences_rels" ADD CONSTRAINT "payload_preferences_rels_users_fk" FOREIGN KEY ("users_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  CREATE INDEX "users_sessions_order_idx" ON "users_sessions" USING btree ("_order");
  CREATE INDEX "users_sessions_parent_id_idx" ON "users_sessions" USING btree ("_parent_id");
  CREATE INDEX "users_updated_at_idx" ON "users" USING btree ("updated_at");
  CREATE INDEX "users_created_at_idx" ON "users" USING btree ("created_at");
  CREATE UNIQUE INDEX "users_email_idx" ON "users" USING btree ("email");
  CREATE INDEX "sign_in_links_user_idx" ON "sign_in_links" USING btree ("user_id");
  CREATE UNIQUE INDEX "sign_in_links_token_hash_idx" ON "sign_in_links" USING btree ("token_hash");
  CREATE INDEX "sign_in_links_updated_at_idx" ON "sign_in_links" USING btree ("updated_at");
  CREATE INDEX "sign_in_links_created_at_idx" ON "sign_in_links" USING btree ("created_at");
  CREATE UNIQUE INDEX "clients_email_idx" ON "clients" USING btree ("email");
  CREATE UNIQUE INDEX "clients_code_idx" ON "clients" USING btree ("code");
  CREATE UNIQUE INDEX "clients_account_idx" ON "clients" USING btree ("account_id");
  CREATE INDEX "clients_updated_at_idx" ON "clients" USING btree ("updated_at");
  CREATE INDEX "clients_created_at_idx" ON "clients" USING btree ("created_at");
  CREATE UNIQUE INDEX "codes_code_idx" ON "codes" USING btree ("code");
  CREATE INDEX "codes_updated_at_idx" ON "codes" USING btree ("updated_at");
  CREATE INDEX "codes_created_at_idx" ON "codes" USING btree ("created_at");
  CREATE UNIQUE INDEX "valuations_uid_idx" ON "valuations" USING btree ("uid");
  CREATE UNIQUE INDEX "valuations_number_idx" ON "valuations" USING btree ("number");
  CREATE INDEX "valuations_date_idx" ON "valuations" USING btree ("date");
  CREATE INDEX "valuations_client_idx" ON "valuations" USING btree ("client_id");
  CREATE INDEX "valuations_status_idx" ON "valuations" USING btree ("status");
  CREATE INDEX "valuations_needs_decision_idx" ON "valuations" USING btree ("needs_decision");
  CREATE INDEX "valuations_closed_idx" ON "valuations" USING btree ("closed");
  CREATE INDEX "valuations_updated_at_idx" ON "valuations" USING btree ("updated_at");
  CREATE INDEX "valuations_created_at_idx" ON "valuations" USING btree ("created_at");
  CREATE UNIQUE INDEX "valuation_lines_uid_idx" ON "valuation_lines" USING btree ("uid");
  CREATE INDEX "valuation_lines_valuation_idx" ON "valuation_lines" USING btree ("valuation_id");
  CREATE INDEX "valuation_lines_updated_at_idx" ON "valuation_lines" USING btree ("updated_at");
  CREATE INDEX "valuation_lines_created_at_idx" ON "valuation_lines" USING btree ("created_at");
  CREATE INDEX "valuation_events_valuation_idx" ON "valuation_events" USING btree ("valuation_id");
  CREATE INDEX "valuation_events_user_idx" ON "valuation_events" USING btree ("user_id");
  CREATE INDEX "payments_valuation_idx" ON "payments" USING btree ("valuation_id");
  CREATE INDEX "payments_client_idx" ON "payments" USING btree ("client_id");
  CREATE INDEX "payments_date_idx" ON "payments" USING btree ("date");
  CREATE INDEX "payments_updated_at_idx" ON "payments" USING btree ("updated_at");
  CREATE INDEX "payments_created_at_idx" ON "payments" USING btree ("created_at");
  CREATE INDEX "mails_status_idx" ON "mails" USING btree ("status");
  CREATE INDEX "mails_updated_at_idx" ON "mails" USING btree ("updated_at");
  CREATE INDEX "mails_created_at_idx" ON "mails" USING btree ("created_at");
  CREATE UNIQUE INDEX "payload_kv_key_idx" ON "payload_kv" USING btree ("key");
  CREATE INDEX "payload_jobs_log_order_idx" ON "payload_jobs_log" USING btree ("_order");
  CREATE INDEX "payload_jobs_log_parent_id_idx" ON "payload_jobs_log" USING btree ("_parent_id");
  CREATE INDEX "payload_jobs_completed_at_idx" ON "payload_jobs" USING btree ("completed_at");
  CREATE INDEX "payload_jobs_total_tried_idx" ON "payload_jobs" USING btree ("total_tried");
  CREATE INDEX "payload_jobs_has_error_idx" ON "payload_jobs" USING btree ("has_error");
  CREATE INDEX "payload_jobs_task_slug_idx" ON "payload_jobs" USING btree ("task_slug");
  CREATE INDEX "payload_jobs_queue_idx" ON "payload_jobs" USING btree ("queue");
  CREATE INDEX "payload_jobs_wait_until_idx" ON "payload_jobs" USING btree ("wait_until");
  CREATE INDEX "payload_jobs_processing_idx" ON "payload_jobs" USING btree ("processing");
  CREATE INDEX "payload_jobs_updated_at_idx" ON "payload_jobs" USING btree ("updated_at");
  CREATE INDEX "payload_jobs_created_at_idx" ON "payload_jobs" USING btree ("created_at");
  CREATE INDEX "payload_preferences_key_idx" ON "payload_preferences" USING btree ("key");
  CREATE INDEX "payload_preferences_updated_at_idx" ON "payload_preferences" USING btree ("updated_at");
  CREATE INDEX "payload_preferences_created_at_idx" ON "payload_preferences" USING btree ("created_at");
  CREATE INDEX "payload_preferences_rels_order_idx" ON "payload_preferences_rels" USING btree ("order");
  CREATE INDEX "payload_preferences_rels_parent_idx" ON "payload_preferences_rels" USING btree ("parent_id");
  CREATE INDEX "payload_preferences_rels_path_idx" ON "payload_preferences_rels" USING btree ("path");
  CREATE INDEX "payload_preferences_rels_users_id_idx" ON "payload_preferences_rels" USING btree ("users_id");
  CREATE INDEX "payload_migrations_updated_at_idx" ON "payload_migrations" USING btree ("updated_at");
  CREATE INDEX "payload_migrations_created_at_idx" ON "payload_migrations" USING btree ("created_at");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "users_sessions" CASCADE;
  DROP TABLE "users" CASCADE;
  DROP TABLE "sign_in_links" CASCADE;
  DROP TABLE "clients" CASCADE;
  DROP TABLE "codes" CASCADE;
  DROP TABLE "counters" CASCADE;
  DROP TABLE "valuations" CASCADE;
  DROP TABLE "valuation_lines" CASCADE;
  DROP TABLE "valuation_events" CASCADE;
  DROP TABLE "payments" CASCADE;
  DROP TABLE "mails" CASCADE;
  DROP TABLE "payload_kv" CASCADE;
  DROP TABLE "payload_jobs_log" CASCADE;
  DROP TABLE "payload_jobs" CASCADE;
  DROP TABLE "payload_preferences" CASCADE;
  DROP TABLE "payload_preferences_rels" CASCADE;
  DROP TABLE "payload_migrations" CASCADE;
  DROP TABLE "shop" CASCADE;
  DROP TABLE "settings" CASCADE;
  DROP TABLE "impact" CASCADE;
  DROP TABLE "mail_texts" CASCADE;
  DROP TYPE "public"."enum_users_role";
  DROP TYPE "public"."enum_sign_in_links_kind";
  DROP TYPE "public"."enum_clients_language";
  DROP TYPE "public"."payment_method";
  DROP TYPE "public"."enum_valuations_status";
  DROP TYPE "public"."enum_valuations_leftover_choice";
  DROP TYPE "public"."enum_valuation_events_kind";
  DROP TYPE "public"."enum_valuation_events_channel";
  DROP TYPE "public"."enum_mails_status";
  DROP TYPE "public"."enum_payload_jobs_log_task_slug";
  DROP TYPE "public"."enum_payload_jobs_log_state";
  DROP TYPE "public"."enum_payload_jobs_task_slug";`)
}
