// Leaving personal data in the shop, and seeing what became of it.
import { sendMessage } from '@/features/contact/use-cases/send-message'
import { markPaid } from '@/features/payments/use-cases/mark-paid'
import { ownDataResponse } from '@/features/privacy/endpoints'
import { readChores } from '@/features/today/queries/read-chores'

import { caller } from './people'
import { CASH_SEEN, daysLater, owedBag, staff } from './records'
import { payload } from './shop'

export const tomorrow = daysLater(staff, 1.1).now
export const clientNow = ({ id }) => payload.findByID({ collection: 'clients', id })
export const isErased = async (client) => Boolean((await clientNow(client)).erasedOn)
export const onToday = async () =>
  (await readChores(staff.req)).find(({ title }) => title === 'Borrados de datos').chores
export const write = async (fields) =>
  sendMessage(await caller(), { name: 'Visita', message: 'Hola', ...fields })
export const download = async (as) => (await ownDataResponse(as, 'json')).json()

export async function closedBag(client, by = staff) {
  const id = await owedBag(client, { receivedCount: 2 })
  await markPaid(by, { id, ...CASH_SEEN })
  return id
}
