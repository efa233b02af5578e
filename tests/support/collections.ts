// The final config's collections, for the tests that walk them all.
import { payload } from './shop'

// Payload's bookkeeping keeps its own rules, behind the REST gate.
export const ours = payload.config.collections.filter(
  ({ slug }) => !['payload-preferences', 'payload-migrations'].includes(slug),
)
export const ONLY_USE_CASES = [
  'users',
  'sign-in-links',
  'second-steps',
  'valuations',
  'valuation-lines',
  'valuation-events',
  'payments',
  'purchase-documents',
  'bank-batches',
  'bank-transfers',
  'credit-entries',
  'garments',
  'garment-events',
  'stocktakes',
  'sightings',
  'listing-drafts',
  'mails',
  'alerts',
  'payload-jobs',
]
