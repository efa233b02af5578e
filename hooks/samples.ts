import type { CollectionAfterChangeHook, FlattenedField } from 'payload'

import type { Client, Counter, Product } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

interface Sample {
  id: number
  sample: boolean
}

type Change<Doc extends Sample> = Parameters<CollectionAfterChangeHook<Doc>>[0]

function isOnTheForm(field: FlattenedField): boolean {
  return !field.admin?.hidden && !('virtual' in field && field.virtual)
}

/** Use cases skip access, so a sale or a payment in practice is no edit. Nor is a form saved as it was. */
function isEditedSample<Doc extends Sample>({
  collection,
  data,
  previousDoc,
  overrideAccess,
}: Change<Doc>): boolean {
  if (overrideAccess || !previousDoc.sample) return false
  const written = (doc: Partial<Doc>, name: string): string => JSON.stringify(doc[name as keyof Doc] || null)
  return collection.flattenedFields
    .filter(isOnTheForm)
    .some(({ name }) => written(data, name) !== written(previousDoc, name))
}

/** A sample that staff have edited is theirs, and outlives the trial. */
export async function adoptEditedSample<Doc extends Sample>(change: Change<Doc>): Promise<Doc> {
  const { collection, doc, req } = change
  if (!isEditedSample(change)) return doc
  await query(req, sql`update ${sql.identifier(collection.slug)} set sample = false where id = ${doc.id}`)
  return { ...doc, sample: false }
}

/** Its form does not show the made-up account, which would go on to catch a real payment. */
export const adoptEditedClient: CollectionAfterChangeHook<Client> = async (change) => {
  if (!isEditedSample(change)) return change.doc
  await query(
    change.req,
    sql`update clients set payment_method = null, iban = null, account_holder = null where id = ${change.doc.id}`,
  )
  return { ...(await adoptEditedSample(change)), paymentMethod: null, iban: null, accountHolder: null }
}

/** One made from a practice line is edited just to be published, and goes with its valuation all the same. */
export const adoptEditedProduct: CollectionAfterChangeHook<Product> = async (change) => {
  const { doc, req } = change
  if (!isEditedSample(change)) return doc
  const adopted = await query(
    req,
    sql`update garments set sample = false
        where id = (select garment_id from products where id = ${doc.id}) and valuation_id is null
          and not exists (select from valuation_lines where product_id = ${doc.id}) returning id`,
  )
  return adopted.length > 0 ? adoptEditedSample(change) : doc
}

/** A number that staff set during a trial is the one to go back to when it ends. */
export const keepChosenNumber: CollectionAfterChangeHook<Counter> = async ({
  doc,
  previousDoc,
  overrideAccess,
  req,
}) => {
  if (overrideAccess || doc.next === previousDoc.next) return
  await query(
    req,
    sql`update counters set before_trial = next where id = ${doc.id} and before_trial is not null`,
  )
}
