import path from 'node:path'

import { z } from 'zod'

import { Refusal } from '@/domain/refusal'

import { trustedProxySchema } from './trusted-proxy'

const fields = z.object({
  PORT: z.coerce.number().int().min(1).max(65_535).default(3000),
  HOST: z.union([z.ipv6(), z.hostname()]).default('127.0.0.1'),
  SITE_URL: z
    .url({ protocol: /^https?$/, abort: true })
    .refine((url) => new URL(url).pathname === '/')
    .optional(),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//)
    .optional(),
  PAYLOAD_SECRET: z.string().min(16).optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  MAIL_FROM: z
    .string()
    .regex(/^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/)
    .optional(),
  TRUST_PROXY: trustedProxySchema,
  ADMIN_EMAIL: z.email().optional(),
  ADMIN_PASSWORD: z.string().optional(),
  S3_ENDPOINT: z
    .url({ protocol: /^https?$/, abort: true })
    .regex(/^[^@?#]*$/)
    .optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/)
    .default('us-east-1'),
  S3_BUCKET: z
    .string()
    .regex(/^\w[\w.-]*$/)
    .optional(),
  S3_ACCESS_KEY_ID: z
    .string()
    .regex(/^[!-~]+$/)
    .optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  BACKUP_RECIPIENT: z.string().trim().optional(),
  BERRIRO_DEMO: z.string().optional(),
})

/** With only some of them, the shop would go on using the disk while its owner thought otherwise. */
const TOGETHER = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const

const schema = fields.superRefine((data, context) => {
  const missing = TOGETHER.filter((name) => !data[name])
  if (missing.length > 0 && missing.length < TOGETHER.length)
    context.addIssue({ code: 'custom', path: missing.slice(0, 1) })
})

export interface BucketSettings {
  endpoint: string
  region: string
  name: string
  accessKeyId: string
  secretAccessKey: string
}

function bucketOf(data: z.output<typeof fields>): BucketSettings | undefined {
  const [endpoint, name, accessKeyId, secretAccessKey] = TOGETHER.map((setting) => data[setting])
  if (!endpoint || !name || !accessKeyId || !secretAccessKey) return undefined
  return {
    endpoint: endpoint.replace(/\/+$/, ''),
    region: data.S3_REGION,
    name,
    accessKeyId,
    secretAccessKey,
  }
}

const EXPECTED: Partial<Record<PropertyKey, string>> = {
  PORT: 'un número de puerto, como 3000',
  HOST: 'una dirección de esta máquina, como 127.0.0.1 o 0.0.0.0',
  SITE_URL: 'una dirección sin ruta, como https://tienda.example.com',
  DATABASE_URL: 'una dirección como postgres://usuario:clave@servidor/base',
  PAYLOAD_SECRET: 'un texto secreto de al menos 16 caracteres',
  SMTP_URL: 'una dirección como smtps://usuario:clave@servidor:465',
  MAIL_FROM: 'un remitente como Tienda <hola@example.com>',
  TRUST_PROXY: 'true, false o las direcciones del proxy, como 127.0.0.1,10.0.0.0/8',
  ADMIN_EMAIL: 'una dirección de email',
  S3_ENDPOINT: 'la dirección del servidor S3, como https://s3.example.com',
  S3_REGION: 'la región del bucket, como eu-west-1',
  S3_BUCKET: 'el nombre del bucket, sin barras',
  S3_ACCESS_KEY_ID: 'el identificador de la clave del bucket',
  S3_SECRET_ACCESS_KEY: 'el secreto de la clave del bucket',
}

const settings = schema.transform((data) => ({
  host: data.HOST,
  port: data.PORT,
  siteUrl: new URL(data.SITE_URL ?? `http://localhost:${String(data.PORT)}`).origin,
  dataDir: path.resolve(/* turbopackIgnore: true */ data.DATA_DIR),
  databaseUrl: data.DATABASE_URL,
  secret: data.PAYLOAD_SECRET,
  smtpUrl: data.SMTP_URL,
  mailFrom: data.MAIL_FROM,
  isProxy: data.TRUST_PROXY,
  adminEmail: data.ADMIN_EMAIL,
  adminPassword: data.ADMIN_PASSWORD,
  bucket: bucketOf(data),
  backupRecipient: data.BACKUP_RECIPIENT,
  demo: data.BERRIRO_DEMO !== undefined,
}))
export type Environment = z.output<typeof settings>

/** The settings, read at run time so that one build serves any shop. An empty one counts as unset. */
export function environment(): Environment {
  const given = Object.keys(fields.shape).map((name) => [name, process.env[name] || undefined])
  const { data, error } = settings.safeParse(Object.fromEntries(given))
  if (error) {
    const name = error.issues[0]?.path[0] ?? ''
    throw new Refusal(
      'bad_setting',
      `El ajuste ${String(name)} no es válido: debe ser ${EXPECTED[name] ?? 'un texto'}.`,
    )
  }
  return data
}

export function dataPath(name: string): string {
  return path.join(/* turbopackIgnore: true */ environment().dataDir, name)
}

/** A file of the program itself, which may have been started from any folder. */
export function homePath(name: string): string {
  return path.resolve(/* turbopackIgnore: true */ process.env.BERRIRO_HOME ?? '', name)
}

export function isBuilding(): boolean {
  return process.env.NEXT_PHASE === 'phase-production-build'
}
