import path from 'node:path'

import { es } from '@payloadcms/translations/languages/es'
import { buildConfig } from 'payload'

import { backOffice } from '@/back-office/plugin'
import { databaseAdapter } from '@/platform/database/adapter'
import { environment } from '@/platform/environment'
import { loggerOptions } from '@/platform/logger'
import { mailAdapter } from '@/platform/mail/transport'
import { shopSecret } from '@/platform/secret'

import { nobody } from './access/rules'
import { Clients } from './collections/clients'
import { Codes } from './collections/codes'
import { Counters } from './collections/counters'
import { Impact } from './collections/impact'
import { MailTexts } from './collections/mail-texts'
import { Mails } from './collections/mails'
import { Payments } from './collections/payments'
import { Settings } from './collections/settings'
import { Shop } from './collections/shop'
import { SignInLinks } from './collections/sign-in-links'
import { Users } from './collections/users'
import { ValuationEvents } from './collections/valuation-events'
import { ValuationLines } from './collections/valuation-lines'
import { Valuations } from './collections/valuations'

const source = path.resolve('src')

export default buildConfig({
  serverURL: environment().siteUrl,
  secret: shopSecret(),
  db: databaseAdapter({ migrationDir: path.join(source, 'migrations') }),
  email: mailAdapter(),
  collections: [
    Users,
    SignInLinks,
    Clients,
    Codes,
    Counters,
    Valuations,
    ValuationLines,
    ValuationEvents,
    Payments,
    Mails,
  ],
  globals: [Shop, Settings, Impact, MailTexts],
  // The shop runs its jobs itself; no request does.
  jobs: { access: { queue: nobody, run: nobody, cancel: nobody } },
  plugins: [backOffice()],
  admin: { user: Users.slug, importMap: { baseDir: source, autoGenerate: false } },
  i18n: { supportedLanguages: { es }, fallbackLanguage: 'es' },
  defaultDepth: 0,
  graphQL: { disable: true },
  telemetry: false,
  logger: loggerOptions(),
  typescript: { autoGenerate: false, outputFile: path.join(source, 'payload-types.ts') },
})
