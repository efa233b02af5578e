import path from 'node:path'

import { es } from '@payloadcms/translations/languages/es'
import { buildConfig } from 'payload'
import sharp from 'sharp'

import { withListLimits } from '@/back-office/list-limits'
import { backOffice } from '@/back-office/plugin'
import { MAX_PHOTO_BYTES, PHOTO_FAULTS } from '@/domain/photos'
import { databaseAdapter } from '@/platform/internals/database-adapter'
import { loggerOptions } from '@/platform/log/logger'
import { mailAdapter } from '@/platform/mail/transport'
import { environment } from '@/platform/settings/environment'
import { shopSecret } from '@/platform/settings/secret'

import { nobody } from './access/rules'
import { Alerts } from './collections/alerts'
import { Bank } from './collections/bank'
import { BankBatches, BankTransfers } from './collections/bank-batches'
import { Clients } from './collections/clients'
import { Codes } from './collections/codes'
import { Counters } from './collections/counters'
import { CreditEntries } from './collections/credit-entries'
import { GarmentEvents, Garments } from './collections/garments'
import { Impact } from './collections/impact'
import { LegalTexts } from './collections/legal-texts'
import { ListingDrafts } from './collections/listing-drafts'
import { MailTexts } from './collections/mail-texts'
import { Mails } from './collections/mails'
import { Messages } from './collections/messages'
import { Payments } from './collections/payments'
import { Photos } from './collections/photos'
import { Products } from './collections/products'
import { PurchaseDocuments } from './collections/purchase-documents'
import { SecondSteps } from './collections/second-steps'
import { Security } from './collections/security'
import { Settings } from './collections/settings'
import { Shop } from './collections/shop'
import { SignInLinks } from './collections/sign-in-links'
import { Faqs } from './collections/site/faqs'
import { Figures } from './collections/site/figures'
import { Pages } from './collections/site/pages'
import { Wanted } from './collections/site/wanted'
import { Sightings, Stocktakes } from './collections/stocktakes'
import { Users } from './collections/users'
import { ValuationEvents } from './collections/valuation-events'
import { ValuationLines } from './collections/valuation-lines'
import { Valuations } from './collections/valuations'

const source = path.resolve('src')

export default buildConfig({
  serverURL: environment().siteUrl,
  secret: shopSecret(),
  db: databaseAdapter({ migrationDir: path.join(source, 'migrations') }),
  email: mailAdapter,
  collections: [
    Users,
    SignInLinks,
    SecondSteps,
    Clients,
    Codes,
    Counters,
    Valuations,
    ValuationLines,
    ValuationEvents,
    Payments,
    PurchaseDocuments,
    BankBatches,
    BankTransfers,
    CreditEntries,
    Mails,
    Garments,
    GarmentEvents,
    ListingDrafts,
    Products,
    Photos,
    LegalTexts,
    Messages,
    Alerts,
    Stocktakes,
    Sightings,
  ],
  globals: [Shop, Settings, Security, Bank, Impact, MailTexts, Pages, Faqs, Figures, Wanted],
  // The shop runs its jobs itself; no request does.
  jobs: { access: { queue: nobody, run: nobody, cancel: nobody } },
  sharp,
  // The parser stops on reaching its limit, and a photo of exactly the largest size is allowed.
  upload: { limits: { fileSize: MAX_PHOTO_BYTES + 1 }, responseOnLimit: PHOTO_FAULTS.tooLarge },
  plugins: [backOffice()],
  admin: { user: Users.slug, importMap: { baseDir: source, autoGenerate: false } },
  i18n: { supportedLanguages: { es }, fallbackLanguage: 'es' },
  defaultDepth: 0,
  graphQL: { disable: true },
  telemetry: false,
  logger: loggerOptions(),
  typescript: { autoGenerate: false, outputFile: path.join(source, 'payload-types.ts') },
}).then(withListLimits)
