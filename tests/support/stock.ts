import { api, createBag, createClient, expect, originOf } from './browser'
import { callAction } from './sessions'

/** A new family's bag of trousers at 10,00 € that have no size and no condition, valued and accepted. */
export async function acceptedBag(staffPage, quantity, fields = {}) {
  if ((await api(staffPage, 'GET', '/codes')).totalDocs === 0)
    await api(staffPage, 'POST', '/codes', { code: 'PA1', label: 'Pantalón', costBp: 4000 })
  const bag = { receivedCount: quantity, lines: [{ price: '10', quantity }], ...fields }
  const { id } = await createBag(staffPage, await createClient(staffPage), bag)
  const sheet = `${originOf(staffPage)}/admin/valoraciones/${id}`
  const answer = await callAction(staffPage, sheet, 'recordAnswerAction', {
    id,
    version: 1,
    answer: 'accept',
    channel: 'mostrador',
  })
  expect(await answer.text()).toContain('"ok":true')
  return id
}

export async function garmentsOf(staffPage, bag) {
  const { docs } = await api(staffPage, 'GET', `/garments?where[valuation][equals]=${bag}&limit=100`)
  return docs.map(({ id }) => id)
}
