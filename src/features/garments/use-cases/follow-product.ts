import { priceOf } from '@/domain/catalogue/product'
import { type Day, dayOf } from '@/domain/days'
import { voidStep } from '@/domain/garment/follow-line'
import { type Garment, isInStock, newGarment } from '@/domain/garment/garment'
import { after, type Command, decide, type Step } from '@/domain/garment/lifecycle'
import { canBeShown, type Listing } from '@/domain/garment/listing'
import { situationOf } from '@/domain/garment/names'
import { Refusal } from '@/domain/refusal'
import { query, sql } from '@/platform/database/query'
import type { Actor } from '@/shop/actor'

import { readListing } from './copy-to-product'
import { insertGarments, lockGarments, saveSteps } from './store'

export async function lockGarmentOf(
  { req }: Pick<Actor, 'req'>,
  productId: number,
): Promise<Garment | undefined> {
  return (await lockGarments(req, sql`id = (select garment_id from products where id = ${productId})`))[0]
}

async function giveGarment(actor: Actor, productId: number, listing: Listing): Promise<void> {
  const { req, now } = actor
  const [product] = await query<{ sample: boolean; onSaleOn: Day }>(
    req,
    sql`select sample, least(publish_on, ${dayOf(now)}) as "onSaleOn" from products where id = ${productId}`,
  )
  const { kind, size, brand, condition } = listing
  const { cents: priceCents, beforeCents } = priceOf(listing)
  const garment = newGarment({ ...product, kind, size, brand, condition, priceCents, beforeCents })
  const [id] = await insertGarments(actor, [garment])
  await query(req, sql`update products set garment_id = ${id} where id = ${productId}`)
}

function commandsFor(garment: Garment, listing: Listing): Command[] {
  const { kind, size, brand, condition, sold } = listing
  const description = { kind, size, brand, condition }
  const price = priceOf(listing)
  const isDescribed = Object.entries(description).some(
    ([name, value]) => Reflect.get(garment, name) !== value,
  )
  const isRepriced = price.cents !== garment.priceCents || price.beforeCents !== garment.beforeCents
  const wasSold = garment.state === 'vendida'

  const commands: Command[] = []
  if (wasSold && !sold) commands.push({ action: 'undo', input: null })
  if (isDescribed) commands.push({ action: 'describe', input: description })
  if (isRepriced) commands.push({ action: 'reprice', input: price })
  if (sold && !wasSold) commands.push({ action: 'sell', input: {} })
  return commands
}

/** Takes whatever has just been written to a product as steps on its garment, which then has the last word. */
export async function followProduct(actor: Actor, productId: number): Promise<void> {
  const listing = await readListing(actor.req, productId)
  let garment = await lockGarmentOf(actor, productId)
  if (!garment) {
    await giveGarment(actor, productId, listing)
    garment = await lockGarmentOf(actor, productId)
  }
  if (!garment) throw new Error(`Product ${String(productId)} got no garment`)
  if (listing.active && !canBeShown(garment)) {
    throw new Refusal(garment.state, `No se puede publicar: ${situationOf(garment)}`, 'active')
  }

  const steps: Step[] = []
  for (const command of commandsFor(garment, listing)) {
    const step = decide(steps.reduce(after, garment), command, dayOf(actor.now))
    if (step) steps.push(step)
  }
  await saveSteps(actor, [{ garment, steps }])
}

/** A garment outlives its listing, unless the listing was all that the shop knew of it: no bag, no tag and no sale. */
export async function unlistGarment(actor: Actor, productId: number): Promise<void> {
  const garment = await lockGarmentOf(actor, productId)
  if (!garment) return
  const { code, taggedOn, relist, id } = garment
  if (relist) await query(actor.req, sql`update garments set relist = false where id = ${id}`)
  if (code || taggedOn || !isInStock(garment)) return

  await saveSteps(actor, [
    { garment: { ...garment, productId: null }, steps: [voidStep(garment, 'producto')] },
  ])
}
