import { randomBytes, randomUUID } from 'node:crypto'

import { handleEndpoints } from 'payload'
import { describe, expect, test } from 'vitest'

import { addDays, dayOf, formatDay } from '@/domain/days'
import { garmentNumber } from '@/domain/garment/number'
import { formatBarcode } from '@/domain/numbering'
import { removeStaff } from '@/features/accounts/use-cases/manage-accounts'
import { findGarment } from '@/features/garments/queries/read-garments'
import { describeGarment } from '@/features/garments/use-cases/describe-garment'
import { holdGarment } from '@/features/garments/use-cases/hold-garment'
import { listGarment } from '@/features/garments/use-cases/list-garment'
import { makeGarments, makeLooseGarments } from '@/features/garments/use-cases/make-garments'
import { printGarmentTags } from '@/features/garments/use-cases/print-tags'
import { returnGarment, sellGarment, undoGarment } from '@/features/garments/use-cases/sell-garment'
import { askForErasure } from '@/features/privacy/use-cases/ask-for-erasure'
import { removeSampleData } from '@/features/sample-data/use-cases/remove-sample-data'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'

import { tokenOf } from '../support/api'
import { daysLater, newClient, newStaff, now, sentBag, staff, stored } from '../support/records'
import { config, payload, req, rows } from '../support/shop'

const today = dayOf(now)
const assistant = await newStaff({ firstName: 'Ane', lastName: 'Gil' })
const tokens = { assistant: await tokenOf(assistant.user), owner: await tokenOf(staff.req.user) }

async function call(method, path, data = undefined, who = 'assistant') {
  const init = { method, headers: { authorization: `JWT ${tokens[who]}` }, body: JSON.stringify(data) }
  const request = new Request(`${payload.config.serverURL}/api/scanning${path}`, init)
  const result = await (await handleEndpoints({ config, request })).json()
  return result.ok ? result.value : result
}

const send = (request, who = undefined) => call('POST', '/scans', request, who)
const next = (request, changes) => ({ ...request, ...changes, turn: request.turn + 1 })

function scanOf(which, purpose) {
  const code = typeof which === 'number' ? garmentNumber(which) : which
  return { scan: randomBytes(16).toString('hex'), turn: 0, want: 'apply', code, ...purpose }
}

/** At 14,95 €, on sale for `age` days. */
function stock(quantity, { age = 0, ...fields } = {}) {
  const garments = { uid: randomUUID(), code: 'PA1', priceCents: 1495, quantity, ...fields }
  return makeLooseGarments(daysLater(staff, -age), garments)
}

const garment = (id) => findGarment(staff.req, id)

async function stepsOf(id) {
  const events = await rows('select kind from garment_events where garment_id = $1 order by id offset 1', [
    id,
  ])
  return events.map(({ kind }) => kind)
}

describe('selling', () => {
  const sale = (which, fields = {}) => scanOf(which, { mode: 'vender', day: today, ...fields })

  test('a request that comes twice at once, and again later, sells once', async () => {
    const [id] = await stock(1)
    const request = sale(id)
    const answers = [...(await Promise.all([send(request), send(request)])), await send(request)]
    for (const answer of answers)
      expect(answer).toMatchObject({
        verdict: 'done',
        headline: expect.stringContaining('14,95'),
        stands: true,
      })
    expect(await stepsOf(id)).toEqual(['sell'])
  })

  test('of two devices that scan one tag, one sells it and the other cannot undo that', async () => {
    const [id] = await stock(1)
    const requests = [sale(id), sale(id)]
    const answers = await Promise.all([send(requests[0]), send(requests[1], 'owner')])
    const second = answers.findIndex(({ verdict }) => verdict === 'same')
    expect(answers[second]).toMatchObject({
      stands: false,
      detail: expect.stringContaining(formatDay(today)),
    })
    await send(next(requests[second], { want: 'nothing' }))
    expect(await stepsOf(id)).toEqual(['sell'])
  })

  test('a price is corrected and the sale undone, and no earlier turn that arrives late changes that', async () => {
    const [id] = await stock(1)
    const first = sale(id, { day: addDays(today, -1), priceCents: '12' })
    const corrected = next(first, { priceCents: '10,50' })
    for (const request of [first, corrected, corrected, first]) await send(request)
    expect(await garment(id)).toMatchObject({ soldCents: 1050, soldOn: addDays(today, -1), priceCents: 1495 })

    const undone = next(corrected, { want: 'nothing' })
    for (const request of [undone, undone, corrected, first])
      expect(await send(request)).toMatchObject({ verdict: 'left', headline: 'Deshecho', stands: false })
    expect(await stepsOf(id)).toEqual(['sell', 'undoSale', 'sell', 'undoSale'])
  })

  test("a late correction does not sell what was returned, nor a late undo take back someone else's sale", async () => {
    const [id] = await stock(1)
    const request = sale(id)
    await send(request)
    await returnGarment(staff, { id })
    expect(await send(next(request, { priceCents: '9' }))).toMatchObject({ verdict: 'refused' })
    await sellGarment(staff, { id })
    expect(await send(next(request, { want: 'nothing' }))).toMatchObject({ verdict: 'refused' })
    expect(await stepsOf(id)).toEqual(['sell', 'return', 'sell'])
  })

  test('a held garment asks first, with the name', async () => {
    const [id] = await stock(1)
    await holdGarment(staff, { id, name: 'Maite' })
    const request = sale(id)
    expect(await send(request)).toMatchObject({
      verdict: 'asks',
      headline: 'Reservada para Maite',
      stands: false,
    })
    expect((await garment(id)).state).toBe('reservada')
    expect(await send(next(request, { want: 'insist' }))).toMatchObject({ verdict: 'done' })
  })

  test("takes a short number or a product's reference, and gives the assistant no cost", async () => {
    const [one, other] = await stock(2, { size: '3-6 meses', condition: 'bueno', costCents: 432 })
    const product = await listGarment(staff, other, { active: true })
    const answers = [await send(sale(`g${one}`)), await send(sale(`P-${product}`))]
    expect(answers.map((answer) => answer.garment)).toMatchObject(
      [one, other].map((id) => ({ id, state: 'vendida' })),
    )
    expect(JSON.stringify(answers)).not.toMatch(/cost|4,?32/)
  })

  test('says what any other barcode is', async () => {
    const bag = await sentBag(await newClient())
    const [{ id }] = await makeGarments(staff, { valuationId: bag })
    const said = async (code) => {
      const { verdict, detail } = await send(sale(code))
      expect(verdict).toBe('refused')
      return detail
    }
    expect(await said(id)).toContain('todavía es de la familia')
    await answerOffer(staff, { id: bag, answer: 'reject', version: 1, channel: 'mostrador' })
    expect(await said(id)).toContain('está anulada')
    expect(await said(formatBarcode((await stored(bag)).number))).toContain('Es la etiqueta de la bolsa')
    expect(await said('G9999999')).toBe('No hay ninguna prenda G9999999')
    expect(await said('8412345678905')).toBe('«8412345678905» no es el código de una prenda')
  })

  test.each([
    [{ priceCents: 'doce' }, 'El precio no se entiende: escríbelo como 12,50'],
    [{ priceCents: '0' }, 'El precio debe ser mayor a 0'],
    [{ day: addDays(today, 1) }, 'La fecha no puede ser futura'],
  ])('refuses %o', async (fields, message) => {
    const [id] = await stock(1)
    expect(await send(sale(id, fields))).toMatchObject({ code: 'invalid', message })
    expect(await stepsOf(id)).toEqual([])
  })

  test("a day's total is the till's: without what was undone, and with a return on its own day", async () => {
    const [soldOn, returnedOn] = [addDays(today, -9), addDays(today, -7)]
    const [kept, cheaper, undone, returned] = await stock(4, { age: 10 })
    for (const id of [kept, undone, returned]) await send(sale(id, { day: soldOn }))
    await send(sale(cheaper, { day: soldOn, priceCents: '5' }), 'owner')
    await undoGarment(staff, { id: undone })
    await returnGarment({ ...staff, now: new Date(`${returnedOn}T12:00Z`) }, { id: returned })
    await send(sale(returned))

    const none = { count: 0, cents: 0 }
    expect(await call('GET', `/takings?day=${soldOn}`)).toEqual({
      sold: { count: 3, cents: 3490 },
      refunded: none,
    })
    expect(await call('GET', `/takings?day=${returnedOn}`)).toEqual({
      sold: none,
      refunded: { count: 1, cents: 1495 },
    })
  })
})

describe('marking down', () => {
  const markdown = (id, fields = {}) => scanOf(id, { mode: 'rebajar', ...fields })
  const newTags = () => call('GET', '/new-tags')

  test('cuts an old garment once, and keeps its tag until it is printed', async () => {
    const [id] = await stock(1, { age: 100 })
    const request = markdown(id)
    const cut = {
      verdict: 'done',
      headline: expect.stringContaining('7,00'),
      detail: expect.stringMatching(/Lleva \d+ días.*Antes 14,95/),
    }
    expect([await send(request), await send(request)]).toMatchObject([cut, cut])
    expect(await send(markdown(id))).toMatchObject({ verdict: 'same', stands: false })
    expect(await stepsOf(id)).toEqual(['markDown'])
    expect(await newTags()).toEqual([id])
    await printGarmentTags(staff, [id], {})
    expect(await newTags()).toEqual([])
  })

  test('a tag read twice keeps the price that staff chose for it', async () => {
    const [id] = await stock(1, { age: 100 })
    await send(markdown(id, { priceCents: '10' }))
    const again = markdown(id)
    expect(await send(again)).toMatchObject({ verdict: 'asks', headline: 'Ya se ha rebajado hoy' })
    expect(await garment(id)).toMatchObject({ priceCents: 1000, beforeCents: 1495 })
    await send(next(again, { want: 'insist' }))
    expect(await garment(id)).toMatchObject({ priceCents: 700, beforeCents: 1000 })
  })

  test('asks about a young one, with the price that it would get', async () => {
    const [id] = await stock(1, { age: 10 })
    const request = markdown(id)
    expect(await send(request)).toMatchObject({
      verdict: 'asks',
      detail: expect.stringMatching(/de 14,95.* a 7,00/),
    })
    expect(await stepsOf(id)).toEqual([])
    await send(next(request, { want: 'insist' }))
    expect((await garment(id)).priceCents).toBe(700)
  })

  test('a corrected price keeps the first «Antes», a higher one changes nothing, and undoing restores all', async () => {
    const [id] = await stock(1, { age: 100 })
    const first = markdown(id)
    const corrected = next(first, { priceCents: '9' })
    const raised = next(corrected, { priceCents: '20' })
    for (const request of [first, corrected]) await send(request)
    expect(await send(raised)).toMatchObject({ verdict: 'refused', stands: true })
    expect(await garment(id)).toMatchObject({ priceCents: 900, beforeCents: 1495 })
    await send(next(raised, { want: 'nothing' }))
    expect(await garment(id)).toMatchObject({ priceCents: 1495, beforeCents: null })
    expect(await newTags()).not.toContain(id)
  })
})

describe('a stocktake', () => {
  const progress = () => call('GET', '/stocktake')
  const end = (id, ended = true) => call('PUT', '/stocktake', { id, ended })
  const retire = (id, garments, uid = randomUUID()) =>
    call('POST', '/stocktake/retire', { id, garments, uid })
  const unseen = async () => (await progress()).list.garments.map(({ id }) => id)

  async function start(size) {
    const after = (await progress())?.stocktake.id ?? null
    if (after) await end(after)
    await call('POST', '/stocktake', { size, after })
    const { id } = (await progress()).stocktake
    return { id, count: (which) => scanOf(which, { mode: 'recuento', stocktake: id }) }
  }

  test('two devices that start together share one, and no other size starts meanwhile', async () => {
    const begin = (size, who) => call('POST', '/stocktake', { size, after: null }, who)
    await Promise.all([begin(null, 'assistant'), begin(null, 'owner')])
    expect(await begin('0-3 meses', 'owner')).toMatchObject({ code: 'open' })
    expect(await rows('select size from stocktakes')).toEqual([{ size: null }])
    const [{ count }] = await rows(
      "select count(*)::int from garments where state in ('a_la_venta', 'reservada')",
    )
    expect(await progress()).toMatchObject({ seen: 0, unseen: count, list: null })
  })

  test('ends with what was not seen, leaving out what was sold, came or was tagged meanwhile', async () => {
    const size = '12-18 meses'
    const [seen, seenElsewhere, undone, missing, sold, returned, reprinted] = await stock(7, { size, age: 5 })
    await printGarmentTags(daysLater(staff, -5), [missing, reprinted], {})
    const [firstTagged] = await stock(1, { size, age: 5 })
    const [resized, otherSize] = await stock(2, { size: '6-9 meses', age: 5 })
    await sellGarment(daysLater(staff, -2), { id: returned })
    const { id, count } = await start(size)

    const [first, again, mistake] = [count(seen), count(seen), count(undone)]
    const answers = [await send(first), await send(first), await send(again), await send(count(otherSize))]
    expect(answers.map(({ verdict }) => verdict)).toEqual(['done', 'done', 'same', 'refused'])
    await send(next(again, { want: 'nothing' }))
    await send(count(seenElsewhere), 'owner')
    await send(mistake)
    await send(next(mistake, { want: 'nothing' }))

    const tomorrow = daysLater(staff, 1)
    await sellGarment(tomorrow, { id: sold })
    await returnGarment(tomorrow, { id: returned })
    await printGarmentTags(tomorrow, [firstTagged, reprinted], {})
    await describeGarment(tomorrow, { id: resized, size })
    await stock(1, { size, age: -1 })

    await end(id)
    expect(await progress()).toMatchObject({ seen: 2, unseen: 3 })
    expect(await unseen()).toEqual([undone, missing, reprinted])
    expect(await rows("select id from garments where state = 'retirada'")).toEqual([])
  })

  test('retires only what is asked for, once ended, and not what was seen or sold since the list was drawn', async () => {
    const [lost, late, sold, spared] = await stock(4, { size: '18-24 meses', age: 5 })
    const { id, count } = await start('18-24 meses')
    expect(await retire(id, [lost])).toMatchObject({ code: 'open' })
    await end(id)
    await send(count(late))
    await sellGarment(staff, { id: sold })

    const uid = randomUUID()
    expect([await retire(id, [lost, late, sold], uid), await retire(id, [lost, late, sold], uid)]).toEqual([
      1, 1,
    ])
    expect(await rows("select id, retire_reason from garments where state = 'retirada'")).toEqual([
      { id: lost, retire_reason: 'perdida' },
    ])
    expect(await unseen()).toEqual([spared])
    expect(await send(count(lost))).toMatchObject({
      verdict: 'refused',
      detail: expect.stringContaining('se retiró'),
    })

    await end(id, false)
    expect((await progress()).list).toBeNull()
    await start(null)
    expect([await end(id, false), await retire(id, [spared])]).toMatchObject([
      { code: 'stale' },
      { code: 'stale' },
    ])
  })

  test('on trial it covers only sample garments, and goes with them', async () => {
    const [real] = await stock(1, { age: 5 })
    const [practice, counted] = await stock(2, { age: 5, sample: true })
    const before = await rows('select id from stocktakes order by id')
    await rows("update counters set before_trial = next where id = 'valuations'")
    const { id, count } = await start(null)
    await send(count(counted))
    await end(id)
    expect(await unseen()).toEqual([practice])
    expect(await retire(id, [real])).toBe(0)

    await removeSampleData(req)
    expect(await rows('select id from stocktakes order by id')).toEqual(before)
    expect(await send(count(real))).toMatchObject({ verdict: 'refused', detail: 'Ese recuento ya no existe' })
  })

  test('loses the name of a member of staff who is erased', async () => {
    const startedBy = async () => (await call('GET', '/stocktake', undefined, 'owner')).stocktake.who
    expect(await startedBy()).toBe('Ane Gil')
    await removeStaff(staff.req, assistant.user.id)
    await askForErasure(staff.req, { account: assistant.user.id }, now)
    expect(await startedBy()).toBe('Personal de la tienda')
  })
})
