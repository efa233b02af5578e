import { randomBytes } from 'node:crypto'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

import pg from 'pg'

/** Whether there is a PostgreSQL server to test on. The embedded database hides every race. */
export const onServer = Boolean(process.env.TEST_DATABASE_URL)

export async function runSql(url, text, values = []) {
  const client = new pg.Client(url)
  await client.connect()
  try {
    return (await client.query(text, values)).rows
  } finally {
    await client.end()
  }
}

const chosen = {}

/** Settings for the shop of an integration test file. Call it before importing `shop.ts`. */
export function withSettings(settings) {
  Object.assign(chosen, settings)
}

/**
 * A throwaway data folder and database, as settings that also blank those of whoever runs the tests.
 * They are empty, or a copy of the closed shop whose settings are `copyOf`.
 */
export async function newStorage({ embedded = !onServer, copyOf = undefined } = {}) {
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'berriro-test-'))
  const name = `berriro_test_${randomBytes(6).toString('hex')}`
  const DATABASE_URL = embedded
    ? ''
    : Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href
  async function fill(from) {
    if (from) cpSync(from.DATA_DIR, DATA_DIR, { recursive: true })
    const template = from && !embedded ? `template ${new URL(from.DATABASE_URL).pathname.slice(1)}` : ''
    if (!embedded) await runSql(process.env.TEST_DATABASE_URL, `create database ${name} ${template}`)
  }
  async function discard() {
    if (!embedded) await runSql(process.env.TEST_DATABASE_URL, `drop database ${name} with (force)`)
    rmSync(DATA_DIR, { recursive: true, force: true, maxRetries: 3 })
  }
  await fill(copyOf)

  const unset = [
    'SITE_URL',
    'HOST',
    'PAYLOAD_SECRET',
    'SMTP_URL',
    'MAIL_FROM',
    'TRUST_PROXY',
    'ADMIN_EMAIL',
    'ADMIN_PASSWORD',
    'S3_ENDPOINT',
    'S3_REGION',
    'S3_BUCKET',
    'S3_ACCESS_KEY_ID',
    'S3_SECRET_ACCESS_KEY',
    'BACKUP_RECIPIENT',
  ]
  return {
    env: { ...Object.fromEntries(unset.map((setting) => [setting, ''])), DATA_DIR, DATABASE_URL, ...chosen },
    discard,
    /** Makes them a copy of another closed shop. */
    refill: (from) => discard().then(() => fill(from)),
  }
}
