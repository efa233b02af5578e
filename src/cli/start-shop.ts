import type { PayloadRequest } from 'payload'

import { passwordSchema } from '@/domain/account'
import { SHOP_TIME_ZONE } from '@/domain/days'
import { Refusal } from '@/domain/refusal'
import { isConfirmedAddress } from '@/features/accounts/use-cases/accounts'
import { issueLink } from '@/features/accounts/use-cases/links'
import { hasAdmin, makeAdmin } from '@/features/accounts/use-cases/make-admin'
import { sampleFamilySignIn } from '@/features/sample-data/queries/trial'
import { createSampleData } from '@/features/sample-data/use-cases/create-sample-data'
import { giveSampleDetails } from '@/features/sample-data/use-cases/sample-details'
import { writeLegalTexts } from '@/features/website/use-cases/write-legal-texts'
import { log } from '@/platform/log/logger'
import { keepWatchingChanges } from '@/platform/page-cache/changes'
import { keepRunningJobs } from '@/platform/runtime/jobs'
import { openShop } from '@/platform/runtime/open-shop'
import { keepRunningRoutines } from '@/platform/runtime/routines'
import { dataPath, environment } from '@/platform/settings/environment'
import { derivedPassword } from '@/platform/settings/secret'
import { photoStorage } from '@/platform/storage/photos'
import { declared } from '@/shop/feature'
import { isOnTrial } from '@/shop/trial'

import { fail } from './fail'

const DEMO_STAFF_EMAIL = 'tienda.ejemplo@example.com'
const DEMO_ASSISTANT_EMAIL = 'mostrador.ejemplo@example.com'

async function prepareFirstAdmin(req: PayloadRequest, now: Date): Promise<string[]> {
  if (await hasAdmin(req)) return []
  const { adminEmail, adminPassword } = environment()
  if (!adminEmail || !adminPassword) {
    const { url: link } = await issueLink(req, { kind: 'first_admin' }, now)
    return ['Aún no hay ninguna cuenta de la tienda. Crea la primera con este enlace de un solo uso:', link]
  }

  const complaint = passwordSchema('staff', 'Está en blanco').safeParse(adminPassword).error?.issues[0]
    ?.message
  if (complaint) throw new Refusal('bad_setting', `El ajuste ADMIN_PASSWORD no es válido. ${complaint}.`)
  const { email } = await makeAdmin(req, { email: adminEmail.toLowerCase(), password: adminPassword }, now)
  return [`Cuenta de la tienda creada: ${email}`]
}

async function prepareDemo(req: PayloadRequest, now: Date): Promise<string[]> {
  const staff = { email: DEMO_STAFF_EMAIL, password: derivedPassword('demo staff') }
  if (!(await hasAdmin(req))) {
    await req.payload.updateGlobal({ slug: 'shop', data: { basque: true }, req })
    await giveSampleDetails(req)
    await makeAdmin(req, staff, now)
  }
  const assistant = { email: DEMO_ASSISTANT_EMAIL, password: derivedPassword('demo assistant') }
  if (!(await isConfirmedAddress(req, assistant.email)))
    await makeAdmin(req, { ...assistant, role: 'assistant' }, now)
  const { totalDocs } = await req.payload.count({ collection: 'valuations', req })
  if (totalDocs === 0 && !(await isOnTrial(req))) await createSampleData(req, now)

  const family = sampleFamilySignIn()
  const lines = [
    'Demostración con datos inventados. Entra con:',
    `Personal: ${staff.email}  ${staff.password}`,
    `Mostrador: ${assistant.email}  ${assistant.password}`,
  ]
  return (await isOnTrial(req)) ? [...lines, `Familia:  ${family.email}  ${family.password}`] : lines
}

/** A bucket that fails does not stop the start: the counter works without it. */
function announceBucket(): string[] {
  const { bucket, secret } = environment()
  if (!bucket) return []
  photoStorage()
    .get('probe')
    .catch((error: unknown) => {
      log('error', error)
    })
  const place = `Fotos y copias:         ${bucket.endpoint}/${bucket.name}`
  const warning = `Aviso: el secreto de la tienda solo está en este disco. Pon el contenido de ${dataPath('secret')} en PAYLOAD_SECRET, el mismo en todos los procesos.`
  return secret ? [place] : [place, warning]
}

/** Opens the database, migrates it and says where to go. A shop that cannot start exits, and says why. */
export async function startShop(): Promise<void> {
  // Payload writes some times on the server, such as that of a version to restore, in the process's own zone.
  process.env.TZ = SHOP_TIME_ZONE
  try {
    const { siteUrl, dataDir, databaseUrl, demo } = environment()
    const req = await openShop((await import('@payload-config')).default)
    await writeLegalTexts(req)
    const welcome = await (demo ? prepareDemo : prepareFirstAdmin)(req, new Date())
    void keepRunningJobs(req.payload)
    void keepWatchingChanges()
    keepRunningRoutines(req, declared(req, 'routines').flat())
    const lines = [
      `Berriro está en marcha: ${siteUrl}`,
      `Gestión de la tienda:   ${siteUrl}/admin`,
      `Datos:                  ${databaseUrl ? 'servidor PostgreSQL' : 'base de datos integrada'}, ${dataDir}`,
      ...announceBucket(),
      ...(welcome.length > 0 ? ['', ...welcome] : []),
    ]
    console.log(`\n${lines.map((line) => `  ${line}`).join('\n')}\n`)
  } catch (error) {
    fail(error)
  }
}
