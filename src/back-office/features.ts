import { accountArea } from '@/features/account-area/feature'
import { accounts } from '@/features/accounts/feature'
import { alerts } from '@/features/alerts/feature'
import { backups } from '@/features/backups/feature'
import { catalogue } from '@/features/catalogue/feature'
import { clients } from '@/features/clients/feature'
import { contact } from '@/features/contact/feature'
import { credit } from '@/features/credit/feature'
import { firstDay } from '@/features/first-day/feature'
import { forms } from '@/features/forms/feature'
import { garments } from '@/features/garments/feature'
import { guide } from '@/features/guide/feature'
import { intake } from '@/features/intake/feature'
import { listing } from '@/features/listing/feature'
import { mail } from '@/features/mail/feature'
import { notifications } from '@/features/notifications/feature'
import { offers } from '@/features/offers/feature'
import { payments } from '@/features/payments/feature'
import { photos } from '@/features/photos/feature'
import { printing } from '@/features/printing/feature'
import { privacy } from '@/features/privacy/feature'
import { purchaseDocuments } from '@/features/purchase-documents/feature'
import { reports } from '@/features/reports/feature'
import { sampleData } from '@/features/sample-data/feature'
import { scanning } from '@/features/scanning/feature'
import { search } from '@/features/search/feature'
import { settings } from '@/features/settings/feature'
import { spreadsheets } from '@/features/spreadsheets/feature'
import { today } from '@/features/today/feature'
import { translations } from '@/features/translations/feature'
import { valuations } from '@/features/valuations/feature'
import { valuing } from '@/features/valuing/feature'
import { website } from '@/features/website/feature'
import type { Feature } from '@/shop/feature'

/** Chores, panels and book rules appear in this order. */
export const FEATURES: Feature[] = [
  backups,
  contact,
  mail,
  accounts,
  accountArea,
  intake,
  valuations,
  valuing,
  offers,
  printing,
  notifications,
  payments,
  purchaseDocuments,
  credit,
  clients,
  garments,
  scanning,
  listing,
  catalogue,
  alerts,
  photos,
  privacy,
  reports,
  spreadsheets,
  website,
  translations,
  sampleData,
  firstDay,
  guide,
  forms,
  search,
  settings,
  today,
]
