import { MigrateUpArgs, MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_users_role" AS ENUM('customer', 'admin');
  CREATE TYPE "public"."enum_sign_in_links_kind" AS ENUM('first_admin', 'confirm', 'invite', 'recovery', 'email_change');
  CREATE TYPE "public"."enum_clients_language" AS ENUM('es', 'eu', 'en', 'fr');
  CREATE TYPE "public"."payment_method" AS ENUM('efectivo', 'transferencia');
  CREATE TYPE "public"."enum_valuations_status" AS ENUM('pendiente', 'pendiente_valorar', 'en_valoracion', 'valorada_pendiente_aceptacion', 'aceptada', 'rechazada_por_usuario', 'rechazada', 'caducada');
  CREATE TYPE "public"."enum_valuations_leftover_choice" AS ENUM('sin_decidir', 'recoger', 'reciclar');
  CREATE TYPE "public"."enum_valuation_lines_size" AS ENUM('0-3 meses', '3-6 meses', '6-9 meses', '9-12 meses', '12-18 meses', '18-24 meses', '24-36 meses', '0-24 meses');
  CREATE TYPE "public"."enum_valuation_lines_condition" AS ENUM('como nuevo', 'excelente', 'muy bueno', 'bueno');
  CREATE TYPE "public"."enum_valuation_events_kind" AS ENUM('receive', 'edit', 'addLine', 'editLine', 'deleteLine', 'describeLine', 'makeProduct', 'explain', 'note', 'send', 'closeEmpty', 'accept', 'reject', 'correct', 'expire', 'reopen', 'chooseMethod', 'giveAccount', 'pay', 'undoPayment', 'writeOff', 'undoWriteOff', 'chooseLeftovers', 'handBack', 'recycle', 'openWhatsApp', 'markTold', 'remind', 'renewLink', 'merge');
  CREATE TYPE "public"."enum_valuation_events_channel" AS ENUM('web', 'enlace', 'mostrador', 'whatsapp', 'telefono');
  CREATE TYPE "public"."enum_mails_status" AS ENUM('queued', 'sent', 'failed', 'expired');
  CREATE TYPE "public"."enum_products_size" AS ENUM('0-3 meses', '3-6 meses', '6-9 meses', '9-12 meses', '12-18 meses', '18-24 meses', '24-36 meses', '0-24 meses');
  CREATE TYPE "public"."enum_products_condition" AS ENUM('como nuevo', 'excelente', 'muy bueno', 'bueno');
  CREATE TYPE "public"."enum_products_type" AS ENUM('novedad', 'outlet');
  CREATE TYPE "public"."enum_legal_texts_slug" AS ENUM('aviso-legal', 'privacidad', 'cookies');
  CREATE TYPE "public"."enum_legal_texts_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__legal_texts_v_version_slug" AS ENUM('aviso-legal', 'privacidad', 'cookies');
  CREATE TYPE "public"."enum__legal_texts_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_payload_jobs_log_task_slug" AS ENUM('inline', 'sendMail');
  CREATE TYPE "public"."enum_payload_jobs_log_state" AS ENUM('failed', 'succeeded');
  CREATE TYPE "public"."enum_payload_jobs_task_slug" AS ENUM('inline', 'sendMail');
  CREATE TYPE "public"."enum_settings_label_stock" AS ENUM('dymo', 'brother', 'a4');
  CREATE TYPE "public"."enum_wanted_sizes" AS ENUM('0-3 meses', '3-6 meses', '6-9 meses', '9-12 meses', '12-18 meses', '18-24 meses', '24-36 meses', '0-24 meses');
  CREATE TYPE "public"."enum_wanted_seasons" AS ENUM('primavera', 'verano', 'otoño', 'invierno');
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
  	"former_codes" varchar,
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
  	"refused_stain" numeric DEFAULT 0,
  	"refused_wear" numeric DEFAULT 0,
  	"refused_size" numeric DEFAULT 0,
  	"refused_season" numeric DEFAULT 0,
  	"refused_surplus" numeric DEFAULT 0,
  	"message" varchar,
  	"expected_on" varchar,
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
  	"link_token" varchar,
  	"untold" boolean DEFAULT false NOT NULL,
  	"remind_on" varchar,
  	"needs_decision" boolean DEFAULT false NOT NULL,
  	"closed" boolean DEFAULT false NOT NULL,
  	"closed_on" varchar,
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
  	"size" "enum_valuation_lines_size",
  	"condition" "enum_valuation_lines_condition",
  	"product_id" integer,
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
  	"detail" varchar,
  	"line_uid" varchar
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
  
  CREATE TABLE "products" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"name" varchar NOT NULL,
  	"size" "enum_products_size" NOT NULL,
  	"condition" "enum_products_condition" NOT NULL,
  	"type" "enum_products_type" DEFAULT 'novedad' NOT NULL,
  	"price_cents" numeric NOT NULL,
  	"outlet_price_cents" numeric,
  	"brand" varchar,
  	"description" varchar,
  	"image_url" varchar,
  	"publish_on" varchar NOT NULL,
  	"active" boolean DEFAULT true,
  	"sold" boolean DEFAULT false,
  	"sample" boolean DEFAULT false NOT NULL,
  	"search" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "products_rels" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer,
  	"parent_id" integer NOT NULL,
  	"path" varchar NOT NULL,
  	"photos_id" integer
  );
  
  CREATE TABLE "photos" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"sample" boolean DEFAULT false NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"url" varchar,
  	"thumbnail_u_r_l" varchar,
  	"filename" varchar,
  	"mime_type" varchar,
  	"filesize" numeric,
  	"width" numeric,
  	"height" numeric,
  	"focal_x" numeric,
  	"focal_y" numeric,
  	"sizes_small_url" varchar,
  	"sizes_small_width" numeric,
  	"sizes_small_height" numeric,
  	"sizes_small_mime_type" varchar,
  	"sizes_small_filesize" numeric,
  	"sizes_small_filename" varchar,
  	"sizes_medium_url" varchar,
  	"sizes_medium_width" numeric,
  	"sizes_medium_height" numeric,
  	"sizes_medium_mime_type" varchar,
  	"sizes_medium_filesize" numeric,
  	"sizes_medium_filename" varchar,
  	"sizes_large_url" varchar,
  	"sizes_large_width" numeric,
  	"sizes_large_height" numeric,
  	"sizes_large_mime_type" varchar,
  	"sizes_large_filesize" numeric,
  	"sizes_large_filename" varchar
  );
  
  CREATE TABLE "legal_texts" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"slug" "enum_legal_texts_slug",
  	"title" varchar,
  	"body" jsonb,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"_status" "enum_legal_texts_status" DEFAULT 'draft'
  );
  
  CREATE TABLE "_legal_texts_v" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"parent_id" integer,
  	"version_slug" "enum__legal_texts_v_version_slug",
  	"version_title" varchar,
  	"version_body" jsonb,
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"version__status" "enum__legal_texts_v_version_status" DEFAULT 'draft',
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "messages" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"name" varchar NOT NULL,
  	"email" varchar NOT NULL,
  	"phone" varchar,
  	"message" varchar NOT NULL,
  	"read" boolean DEFAULT false,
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
  
  CREATE TABLE "shop_closures" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"from" varchar NOT NULL,
  	"to" varchar NOT NULL,
  	"reason" varchar
  );
  
  CREATE TABLE "shop" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"name" varchar DEFAULT 'Berriro' NOT NULL,
  	"address" varchar,
  	"phone" varchar,
  	"whatsapp" varchar,
  	"email" varchar,
  	"instagram" varchar,
  	"hours_monday" varchar DEFAULT '9:00-11:50 y 17:00-20:00',
  	"hours_tuesday" varchar DEFAULT '9:00-11:50 y 17:00-20:00',
  	"hours_wednesday" varchar DEFAULT '9:00-11:50 y 17:00-20:00',
  	"hours_thursday" varchar DEFAULT '9:00-11:50 y 17:00-20:00',
  	"hours_friday" varchar DEFAULT '9:00-11:50 y 17:00-20:00',
  	"hours_saturday" varchar DEFAULT '9:30-13:00',
  	"hours_sunday" varchar,
  	"messaging_hours" varchar DEFAULT 'De lunes a viernes, de 9:00 a 20:00',
  	"holidays" varchar DEFAULT '1/1, 6/1, 1/5, 25/7, 15/8, 12/10, 1/11, 6/12, 8/12, 25/12',
  	"legal_name" varchar,
  	"tax_id" varchar,
  	"registry" varchar,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "settings" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"net_factor_bp" numeric DEFAULT 7900 NOT NULL,
  	"answer_days" numeric DEFAULT 15 NOT NULL,
  	"collect_days" numeric DEFAULT 30 NOT NULL,
  	"reminder_days" numeric DEFAULT 7 NOT NULL,
  	"label_stock" "enum_settings_label_stock" DEFAULT 'dymo' NOT NULL,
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
  	"es_answer_reminder_subject" varchar,
  	"es_answer_reminder_body" varchar,
  	"es_collect_reminder_subject" varchar,
  	"es_collect_reminder_body" varchar,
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
  	"eu_answer_reminder_subject" varchar,
  	"eu_answer_reminder_body" varchar,
  	"eu_collect_reminder_subject" varchar,
  	"eu_collect_reminder_body" varchar,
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
  	"en_answer_reminder_subject" varchar,
  	"en_answer_reminder_body" varchar,
  	"en_collect_reminder_subject" varchar,
  	"en_collect_reminder_body" varchar,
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
  	"fr_answer_reminder_subject" varchar,
  	"fr_answer_reminder_body" varchar,
  	"fr_collect_reminder_subject" varchar,
  	"fr_collect_reminder_body" varchar,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "pages_home_benefits" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"text" varchar NOT NULL
  );
  
  CREATE TABLE "pages_arrivals_categories" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"text" varchar NOT NULL
  );
  
  CREATE TABLE "pages_outlet_examples" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"before_cents" numeric NOT NULL,
  	"now_cents" numeric NOT NULL
  );
  
  CREATE TABLE "pages_sell_steps" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"text" varchar NOT NULL
  );
  
  CREATE TABLE "pages_sell_accepted" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL
  );
  
  CREATE TABLE "pages_sell_refused" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL
  );
  
  CREATE TABLE "pages_how_steps" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"text" varchar NOT NULL
  );
  
  CREATE TABLE "pages_how_values" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"text" varchar NOT NULL
  );
  
  CREATE TABLE "pages_why_benefits" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"text" varchar NOT NULL
  );
  
  CREATE TABLE "pages_why_myths" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"text" varchar NOT NULL
  );
  
  CREATE TABLE "pages_why_family" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"text" varchar NOT NULL
  );
  
  CREATE TABLE "pages" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"home_kicker" varchar NOT NULL,
  	"home_title" varchar NOT NULL,
  	"home_lead" varchar NOT NULL,
  	"home_photo_id" integer,
  	"home_benefits_title" varchar NOT NULL,
  	"home_instagram_title" varchar NOT NULL,
  	"home_instagram_text" varchar NOT NULL,
  	"home_about" varchar NOT NULL,
  	"arrivals_title" varchar NOT NULL,
  	"arrivals_lead" varchar NOT NULL,
  	"arrivals_photo_id" integer,
  	"arrivals_categories_title" varchar NOT NULL,
  	"outlet_title" varchar NOT NULL,
  	"outlet_lead" varchar NOT NULL,
  	"outlet_photo_id" integer,
  	"outlet_explanation_title" varchar NOT NULL,
  	"outlet_explanation_text" varchar NOT NULL,
  	"outlet_stock_note" varchar NOT NULL,
  	"sell_title" varchar NOT NULL,
  	"sell_lead" varchar NOT NULL,
  	"sell_photo_id" integer,
  	"sell_caveat_title" varchar NOT NULL,
  	"sell_caveat_text" varchar NOT NULL,
  	"sell_invitation_title" varchar NOT NULL,
  	"sell_invitation_text" varchar NOT NULL,
  	"how_title" varchar NOT NULL,
  	"how_lead" varchar NOT NULL,
  	"how_photo_id" integer,
  	"how_grades_excellent" varchar NOT NULL,
  	"how_grades_very_good" varchar NOT NULL,
  	"how_grades_good" varchar NOT NULL,
  	"how_grades_note" varchar NOT NULL,
  	"how_closing_title" varchar NOT NULL,
  	"how_closing_text" varchar NOT NULL,
  	"why_title" varchar NOT NULL,
  	"why_lead" varchar NOT NULL,
  	"why_photo_id" integer,
  	"why_environment_title" varchar NOT NULL,
  	"why_environment_text" varchar NOT NULL,
  	"contact_title" varchar NOT NULL,
  	"contact_lead" varchar NOT NULL,
  	"contact_photo_id" integer,
  	"contact_form_title" varchar NOT NULL,
  	"contact_form_text" varchar NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "faqs_buying" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"text" varchar NOT NULL
  );
  
  CREATE TABLE "faqs_selling" (
  	"_order" integer NOT NULL,
  	"_parent_id" integer NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar NOT NULL,
  	"text" varchar NOT NULL
  );
  
  CREATE TABLE "faqs" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "figures" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"garments_value" varchar,
  	"garments_text" varchar NOT NULL,
  	"families_value" varchar,
  	"families_text" varchar NOT NULL,
  	"love_value" varchar,
  	"love_text" varchar NOT NULL,
  	"cheaper_value" varchar,
  	"cheaper_text" varchar NOT NULL,
  	"monthly_value" varchar,
  	"monthly_text" varchar NOT NULL,
  	"saving_value" varchar,
  	"saving_text" varchar NOT NULL,
  	"water_value" varchar,
  	"water_text" varchar NOT NULL,
  	"carbon_value" varchar,
  	"carbon_text" varchar NOT NULL,
  	"footprint_value" varchar,
  	"footprint_text" varchar NOT NULL,
  	"textile_water_value" varchar,
  	"textile_water_text" varchar NOT NULL,
  	"wastewater_value" varchar,
  	"wastewater_text" varchar NOT NULL,
  	"note" varchar NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "wanted_sizes" (
  	"order" integer NOT NULL,
  	"parent_id" integer NOT NULL,
  	"value" "enum_wanted_sizes",
  	"id" serial PRIMARY KEY NOT NULL
  );
  
  CREATE TABLE "wanted_seasons" (
  	"order" integer NOT NULL,
  	"parent_id" integer NOT NULL,
  	"value" "enum_wanted_seasons",
  	"id" serial PRIMARY KEY NOT NULL
  );
  
  CREATE TABLE "wanted" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"note" varchar NOT NULL,
  	"paused" boolean DEFAULT false,
  	"paused_note" varchar NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  ALTER TABLE "users_sessions" ADD CONSTRAINT "users_sessions_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "sign_in_links" ADD CONSTRAINT "sign_in_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "clients" ADD CONSTRAINT "clients_account_id_users_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "valuations" ADD CONSTRAINT "valuations_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "valuation_lines" ADD CONSTRAINT "valuation_lines_valuation_id_valuations_id_fk" FOREIGN KEY ("valuation_id") REFERENCES "public"."valuations"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "valuation_lines" ADD CONSTRAINT "valuation_lines_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "valuation_events" ADD CONSTRAINT "valuation_events_valuation_id_valuations_id_fk" FOREIGN KEY ("valuation_id") REFERENCES "public"."valuations"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "valuation_events" ADD CONSTRAINT "valuation_events_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "payments" ADD CONSTRAINT "payments_valuation_id_valuations_id_fk" FOREIGN KEY ("valuation_id") REFERENCES "public"."valuations"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "payments" ADD CONSTRAINT "payments_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "products_rels" ADD CONSTRAINT "products_rels_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "products_rels" ADD CONSTRAINT "products_rels_photos_fk" FOREIGN KEY ("photos_id") REFERENCES "public"."photos"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_legal_texts_v" ADD CONSTRAINT "_legal_texts_v_parent_id_legal_texts_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."legal_texts"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "payload_jobs_log" ADD CONSTRAINT "payload_jobs_log_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."payload_jobs"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_preferences_rels" ADD CONSTRAINT "payload_preferences_rels_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."payload_preferences"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_preferences_rels" ADD CONSTRAINT "payload_preferences_rels_users_fk" FOREIGN KEY ("users_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "shop_closures" ADD CONSTRAINT "shop_closures_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."shop"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_home_benefits" ADD CONSTRAINT "pages_home_benefits_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_arrivals_categories" ADD CONSTRAINT "pages_arrivals_categories_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_outlet_examples" ADD CONSTRAINT "pages_outlet_examples_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_sell_steps" ADD CONSTRAINT "pages_sell_steps_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_sell_accepted" ADD CONSTRAINT "pages_sell_accepted_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_sell_refused" ADD CONSTRAINT "pages_sell_refused_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_how_steps" ADD CONSTRAINT "pages_how_steps_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_how_values" ADD CONSTRAINT "pages_how_values_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_why_benefits" ADD CONSTRAINT "pages_why_benefits_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_why_myths" ADD CONSTRAINT "pages_why_myths_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages_why_family" ADD CONSTRAINT "pages_why_family_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "pages" ADD CONSTRAINT "pages_home_photo_id_photos_id_fk" FOREIGN KEY ("home_photo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "pages" ADD CONSTRAINT "pages_arrivals_photo_id_photos_id_fk" FOREIGN KEY ("arrivals_photo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "pages" ADD CONSTRAINT "pages_outlet_photo_id_photos_id_fk" FOREIGN KEY ("outlet_photo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "pages" ADD CONSTRAINT "pages_sell_photo_id_photos_id_fk" FOREIGN KEY ("sell_photo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "pages" ADD CONSTRAINT "pages_how_photo_id_photos_id_fk" FOREIGN KEY ("how_photo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "pages" ADD CONSTRAINT "pages_why_photo_id_photos_id_fk" FOREIGN KEY ("why_photo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "pages" ADD CONSTRAINT "pages_contact_photo_id_photos_id_fk" FOREIGN KEY ("contact_photo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "faqs_buying" ADD CONSTRAINT "faqs_buying_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."faqs"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "faqs_selling" ADD CONSTRAINT "faqs_selling_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."faqs"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "wanted_sizes" ADD CONSTRAINT "wanted_sizes_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."wanted"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "wanted_seasons" ADD CONSTRAINT "wanted_seasons_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."wanted"("id") ON DELETE cascade ON UPDATE no action;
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
  CREATE INDEX "valuations_sent_on_idx" ON "valuations" USING btree ("sent_on");
  CREATE INDEX "valuations_settled_on_idx" ON "valuations" USING btree ("settled_on");
  CREATE UNIQUE INDEX "valuations_link_token_idx" ON "valuations" USING btree ("link_token");
  CREATE INDEX "valuations_needs_decision_idx" ON "valuations" USING btree ("needs_decision");
  CREATE INDEX "valuations_closed_idx" ON "valuations" USING btree ("closed");
  CREATE INDEX "valuations_updated_at_idx" ON "valuations" USING btree ("updated_at");
  CREATE INDEX "valuations_created_at_idx" ON "valuations" USING btree ("created_at");
  CREATE UNIQUE INDEX "valuation_lines_uid_idx" ON "valuation_lines" USING btree ("uid");
  CREATE INDEX "valuation_lines_valuation_idx" ON "valuation_lines" USING btree ("valuation_id");
  CREATE INDEX "valuation_lines_product_idx" ON "valuation_lines" USING btree ("product_id");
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
  CREATE INDEX "products_updated_at_idx" ON "products" USING btree ("updated_at");
  CREATE INDEX "products_created_at_idx" ON "products" USING btree ("created_at");
  CREATE INDEX "type_publishOn_idx" ON "products" USING btree ("type","publish_on");
  CREATE INDEX "products_rels_order_idx" ON "products_rels" USING btree ("order");
  CREATE INDEX "products_rels_parent_idx" ON "products_rels" USING btree ("parent_id");
  CREATE INDEX "products_rels_path_idx" ON "products_rels" USING btree ("path");
  CREATE INDEX "products_rels_photos_id_idx" ON "products_rels" USING btree ("photos_id");
  CREATE INDEX "photos_updated_at_idx" ON "photos" USING btree ("updated_at");
  CREATE INDEX "photos_created_at_idx" ON "photos" USING btree ("created_at");
  CREATE UNIQUE INDEX "photos_filename_idx" ON "photos" USING btree ("filename");
  CREATE INDEX "photos_sizes_small_sizes_small_filename_idx" ON "photos" USING btree ("sizes_small_filename");
  CREATE INDEX "photos_sizes_medium_sizes_medium_filename_idx" ON "photos" USING btree ("sizes_medium_filename");
  CREATE INDEX "photos_sizes_large_sizes_large_filename_idx" ON "photos" USING btree ("sizes_large_filename");
  CREATE UNIQUE INDEX "legal_texts_slug_idx" ON "legal_texts" USING btree ("slug");
  CREATE INDEX "legal_texts_updated_at_idx" ON "legal_texts" USING btree ("updated_at");
  CREATE INDEX "legal_texts_created_at_idx" ON "legal_texts" USING btree ("created_at");
  CREATE INDEX "legal_texts__status_idx" ON "legal_texts" USING btree ("_status");
  CREATE INDEX "_legal_texts_v_parent_idx" ON "_legal_texts_v" USING btree ("parent_id");
  CREATE INDEX "_legal_texts_v_version_version_slug_idx" ON "_legal_texts_v" USING btree ("version_slug");
  CREATE INDEX "_legal_texts_v_version_version_updated_at_idx" ON "_legal_texts_v" USING btree ("version_updated_at");
  CREATE INDEX "_legal_texts_v_version_version_created_at_idx" ON "_legal_texts_v" USING btree ("version_created_at");
  CREATE INDEX "_legal_texts_v_version_version__status_idx" ON "_legal_texts_v" USING btree ("version__status");
  CREATE INDEX "_legal_texts_v_created_at_idx" ON "_legal_texts_v" USING btree ("created_at");
  CREATE INDEX "_legal_texts_v_updated_at_idx" ON "_legal_texts_v" USING btree ("updated_at");
  CREATE INDEX "_legal_texts_v_latest_idx" ON "_legal_texts_v" USING btree ("latest");
  CREATE INDEX "messages_updated_at_idx" ON "messages" USING btree ("updated_at");
  CREATE INDEX "messages_created_at_idx" ON "messages" USING btree ("created_at");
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
  CREATE INDEX "payload_migrations_created_at_idx" ON "payload_migrations" USING btree ("created_at");
  CREATE INDEX "shop_closures_order_idx" ON "shop_closures" USING btree ("_order");
  CREATE INDEX "shop_closures_parent_id_idx" ON "shop_closures" USING btree ("_parent_id");
  CREATE INDEX "pages_home_benefits_order_idx" ON "pages_home_benefits" USING btree ("_order");
  CREATE INDEX "pages_home_benefits_parent_id_idx" ON "pages_home_benefits" USING btree ("_parent_id");
  CREATE INDEX "pages_arrivals_categories_order_idx" ON "pages_arrivals_categories" USING btree ("_order");
  CREATE INDEX "pages_arrivals_categories_parent_id_idx" ON "pages_arrivals_categories" USING btree ("_parent_id");
  CREATE INDEX "pages_outlet_examples_order_idx" ON "pages_outlet_examples" USING btree ("_order");
  CREATE INDEX "pages_outlet_examples_parent_id_idx" ON "pages_outlet_examples" USING btree ("_parent_id");
  CREATE INDEX "pages_sell_steps_order_idx" ON "pages_sell_steps" USING btree ("_order");
  CREATE INDEX "pages_sell_steps_parent_id_idx" ON "pages_sell_steps" USING btree ("_parent_id");
  CREATE INDEX "pages_sell_accepted_order_idx" ON "pages_sell_accepted" USING btree ("_order");
  CREATE INDEX "pages_sell_accepted_parent_id_idx" ON "pages_sell_accepted" USING btree ("_parent_id");
  CREATE INDEX "pages_sell_refused_order_idx" ON "pages_sell_refused" USING btree ("_order");
  CREATE INDEX "pages_sell_refused_parent_id_idx" ON "pages_sell_refused" USING btree ("_parent_id");
  CREATE INDEX "pages_how_steps_order_idx" ON "pages_how_steps" USING btree ("_order");
  CREATE INDEX "pages_how_steps_parent_id_idx" ON "pages_how_steps" USING btree ("_parent_id");
  CREATE INDEX "pages_how_values_order_idx" ON "pages_how_values" USING btree ("_order");
  CREATE INDEX "pages_how_values_parent_id_idx" ON "pages_how_values" USING btree ("_parent_id");
  CREATE INDEX "pages_why_benefits_order_idx" ON "pages_why_benefits" USING btree ("_order");
  CREATE INDEX "pages_why_benefits_parent_id_idx" ON "pages_why_benefits" USING btree ("_parent_id");
  CREATE INDEX "pages_why_myths_order_idx" ON "pages_why_myths" USING btree ("_order");
  CREATE INDEX "pages_why_myths_parent_id_idx" ON "pages_why_myths" USING btree ("_parent_id");
  CREATE INDEX "pages_why_family_order_idx" ON "pages_why_family" USING btree ("_order");
  CREATE INDEX "pages_why_family_parent_id_idx" ON "pages_why_family" USING btree ("_parent_id");
  CREATE INDEX "pages_home_home_photo_idx" ON "pages" USING btree ("home_photo_id");
  CREATE INDEX "pages_arrivals_arrivals_photo_idx" ON "pages" USING btree ("arrivals_photo_id");
  CREATE INDEX "pages_outlet_outlet_photo_idx" ON "pages" USING btree ("outlet_photo_id");
  CREATE INDEX "pages_sell_sell_photo_idx" ON "pages" USING btree ("sell_photo_id");
  CREATE INDEX "pages_how_how_photo_idx" ON "pages" USING btree ("how_photo_id");
  CREATE INDEX "pages_why_why_photo_idx" ON "pages" USING btree ("why_photo_id");
  CREATE INDEX "pages_contact_contact_photo_idx" ON "pages" USING btree ("contact_photo_id");
  CREATE INDEX "faqs_buying_order_idx" ON "faqs_buying" USING btree ("_order");
  CREATE INDEX "faqs_buying_parent_id_idx" ON "faqs_buying" USING btree ("_parent_id");
  CREATE INDEX "faqs_selling_order_idx" ON "faqs_selling" USING btree ("_order");
  CREATE INDEX "faqs_selling_parent_id_idx" ON "faqs_selling" USING btree ("_parent_id");
  CREATE INDEX "wanted_sizes_order_idx" ON "wanted_sizes" USING btree ("order");
  CREATE INDEX "wanted_sizes_parent_idx" ON "wanted_sizes" USING btree ("parent_id");
  CREATE INDEX "wanted_seasons_order_idx" ON "wanted_seasons" USING btree ("order");
  CREATE INDEX "wanted_seasons_parent_idx" ON "wanted_seasons" USING btree ("parent_id");`)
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
  DROP TABLE "products" CASCADE;
  DROP TABLE "products_rels" CASCADE;
  DROP TABLE "photos" CASCADE;
  DROP TABLE "legal_texts" CASCADE;
  DROP TABLE "_legal_texts_v" CASCADE;
  DROP TABLE "messages" CASCADE;
  DROP TABLE "payload_kv" CASCADE;
  DROP TABLE "payload_jobs_log" CASCADE;
  DROP TABLE "payload_jobs" CASCADE;
  DROP TABLE "payload_preferences" CASCADE;
  DROP TABLE "payload_preferences_rels" CASCADE;
  DROP TABLE "payload_migrations" CASCADE;
  DROP TABLE "shop_closures" CASCADE;
  DROP TABLE "shop" CASCADE;
  DROP TABLE "settings" CASCADE;
  DROP TABLE "impact" CASCADE;
  DROP TABLE "mail_texts" CASCADE;
  DROP TABLE "pages_home_benefits" CASCADE;
  DROP TABLE "pages_arrivals_categories" CASCADE;
  DROP TABLE "pages_outlet_examples" CASCADE;
  DROP TABLE "pages_sell_steps" CASCADE;
  DROP TABLE "pages_sell_accepted" CASCADE;
  DROP TABLE "pages_sell_refused" CASCADE;
  DROP TABLE "pages_how_steps" CASCADE;
  DROP TABLE "pages_how_values" CASCADE;
  DROP TABLE "pages_why_benefits" CASCADE;
  DROP TABLE "pages_why_myths" CASCADE;
  DROP TABLE "pages_why_family" CASCADE;
  DROP TABLE "pages" CASCADE;
  DROP TABLE "faqs_buying" CASCADE;
  DROP TABLE "faqs_selling" CASCADE;
  DROP TABLE "faqs" CASCADE;
  DROP TABLE "figures" CASCADE;
  DROP TABLE "wanted_sizes" CASCADE;
  DROP TABLE "wanted_seasons" CASCADE;
  DROP TABLE "wanted" CASCADE;
  DROP TYPE "public"."enum_users_role";
  DROP TYPE "public"."enum_sign_in_links_kind";
  DROP TYPE "public"."enum_clients_language";
  DROP TYPE "public"."payment_method";
  DROP TYPE "public"."enum_valuations_status";
  DROP TYPE "public"."enum_valuations_leftover_choice";
  DROP TYPE "public"."enum_valuation_lines_size";
  DROP TYPE "public"."enum_valuation_lines_condition";
  DROP TYPE "public"."enum_valuation_events_kind";
  DROP TYPE "public"."enum_valuation_events_channel";
  DROP TYPE "public"."enum_mails_status";
  DROP TYPE "public"."enum_products_size";
  DROP TYPE "public"."enum_products_condition";
  DROP TYPE "public"."enum_products_type";
  DROP TYPE "public"."enum_legal_texts_slug";
  DROP TYPE "public"."enum_legal_texts_status";
  DROP TYPE "public"."enum__legal_texts_v_version_slug";
  DROP TYPE "public"."enum__legal_texts_v_version_status";
  DROP TYPE "public"."enum_payload_jobs_log_task_slug";
  DROP TYPE "public"."enum_payload_jobs_log_state";
  DROP TYPE "public"."enum_payload_jobs_task_slug";
  DROP TYPE "public"."enum_settings_label_stock";
  DROP TYPE "public"."enum_wanted_sizes";
  DROP TYPE "public"."enum_wanted_seasons";`)
}
