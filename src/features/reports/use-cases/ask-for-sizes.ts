import { type Size, SIZES } from '@/domain/catalogue/product'
import { lockName } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { type Actor, requireUnlessShop } from '@/shop/actor'

/** Adds sizes to «Qué necesitamos». Those that it already asks for stay, and so does all else that it says. */
export function askForSizes(actor: Actor, added: Size[]): Promise<void> {
  requireUnlessShop(actor, 'configure')
  return inTransaction(actor.req, async (req) => {
    // The lock that a save of the form takes.
    await lockName(req, 'global wanted')
    const wanted = await req.payload.findGlobal({ slug: 'wanted', req })
    const sizes = SIZES.filter((size) => added.includes(size) || wanted.sizes?.includes(size))
    await req.payload.updateGlobal({ slug: 'wanted', data: { sizes }, req })
  })
}
