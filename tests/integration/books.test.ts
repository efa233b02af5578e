// Each rule of `shop check` meets books that are broken in its way, inside a transaction that is then undone.
import { randomUUID } from 'node:crypto'

import { expect, test } from 'vitest'

import { dayOf, formatDay } from '@/domain/days'
import { NEW_VALUATION } from '@/domain/valuation/state'
import { describeGarment } from '@/features/garments/use-cases/describe-garment'
import { listGarment } from '@/features/garments/use-cases/list-garment'
import { makeGarments } from '@/features/garments/use-cases/make-garments'
import { giveAccount } from '@/features/payments/use-cases/choose-payment'
import { cancelBatch, confirmBatch } from '@/features/payments/use-cases/close-batch'
import { createBatch } from '@/features/payments/use-cases/create-batch'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { checkBooks, describeVerdicts } from '@/shop/check-books'
import { declared } from '@/shop/feature'

import { smallPhoto } from '../support/photos'
import { CASH_SEEN, IBAN, newClient, now, openBag, owedBag, staff } from '../support/records'
import { payload, req, rows } from '../support/shop'
import { identifyShop } from '../support/shop-details'

const today = dayOf(now)
const [client] = [await newClient(), await newClient()]
await identifyShop()

async function batchOf(id) {
  await giveAccount(staff, { id, iban: IBAN, accountHolder: 'Familia de Prueba' })
  return createBatch(staff, {
    uid: randomUUID(),
    executeOn: today,
    transfers: [{ id, version: 1, iban: IBAN }],
  })
}

// 1: paid, undone and paid again (documents 1 and 2). 2: paid in batch 1 (document 3).
// 3: in batch 2, cancelled, and then in batch 3. 4: without lines. 5: imported and paid.
const paid = await owedBag(client)
await markPaid(staff, { id: paid, ...CASH_SEEN })
await undoPayment(staff, { id: paid })
await markPaid(staff, { id: paid, ...CASH_SEEN })
await confirmBatch(staff, { id: await batchOf(await owedBag(client)), paidOn: today })
const waiting = await owedBag(client)
await cancelBatch(staff, { id: await batchOf(waiting) })
await batchOf(waiting)
await openBag(client)
const asGiven = { imported: true, status: 'aceptada', acceptedCount: 3, payoutCents: 999, everPaid: true }
await payload.create({
  collection: 'valuations',
  data: { ...NEW_VALUATION, ...asGiven, client: client.id, date: today, paidOn: today },
})
await rows(
  "insert into payments (valuation_id, client_id, date, amount_cents, marked_by) values (5, 1, $1, 999, 'Importación')",
  [today],
)
const [garment] = await makeGarments(staff, { valuationId: paid })
await describeGarment(staff, { id: garment.id, size: '3-6 meses', condition: 'bueno' })
await listGarment(staff, garment.id)
const data = await smallPhoto()
await payload.create({
  collection: 'photos',
  data: {},
  file: { data, mimetype: 'image/jpeg', name: 'foto.jpg', size: data.length },
})

async function verdictsAfter(change) {
  const undo = new Error('undo')
  await inTransaction(req, async (inner) => {
    await query(inner, sql.raw(change))
    undo.verdicts = await checkBooks(inner)
    throw undo
  }).catch((error) => {
    if (error !== undo) throw error
  })
  return undo.verdicts
}

const faultsIn = (verdicts) =>
  verdicts.flatMap(({ shown }) => shown.map((text) => text.replaceAll('\u00a0', ' ')))

test.each([
  ['as the shop keeps them', 'select'],
  [
    'with a blocked document and a stub',
    `update purchase_documents set retention = 'blocked' where number = 1;
     update purchase_documents set retention = 'stub', seller_name = null, seller_address = null, goods = null where number = 2`,
  ],
  [
    'with payments from before there were documents',
    "delete from purchase_documents; update payments set created_at = '2020-01-01'",
  ],
])('the books are right %s', async (_, change) => {
  const verdicts = await verdictsAfter(change)
  expect(faultsIn(verdicts)).toEqual([])
  expect(describeVerdicts(verdicts)).toMatch(/^(Bien .*\n)+\nTodo cuadra\.$/)
})

const ON = `el ${formatDay(today)}`
const BROKEN = [
  [
    'delete from valuation_lines where id = 1',
    'Valoración 1: tiene guardado 2 líneas, 2 prendas, 39,98 € con IVA, 31,58 € sin IVA y 12,64 € a pagar, pero sus líneas suman 1 línea, 1 prenda, 19,99 € con IVA, 15,79 € sin IVA y 6,32 € a pagar.',
  ],
  [
    'update valuations set payout_cents = 1 where id = 4',
    /^Valoración 4: .* 0,01 € a pagar, pero .* 0,00 € a pagar/,
  ],
  ['update valuations set net_cents = net_cents + 1 where id = 1', /^Valoración 1: .* 31,59 € sin IVA/],
  ['update valuations set imported = true, accepted_count = 3 where id = 1', /^Valoración 1: .* 3 prendas/],
  [
    'update valuations set net_factor_bp = 7901 where id = 1; update valuation_lines set net_cents = net_cents + 2 * id - 3, payout_cents = round((net_cents + 2 * id - 3) * 0.4) where id < 3',
    /^Valoración 1: la línea PA1 de 19,99 € está mal calculada/,
  ],
  [
    'drop index valuations_number_idx; update valuations set number = 1 where id = 4',
    'El número de valoración 1 está 2 veces.',
  ],
  [
    "drop index clients_code_idx; update clients set code = 'C-000001'",
    'El código de cliente C-000001 está 2 veces.',
  ],
  [
    'drop index purchase_documents_number_idx; update purchase_documents set number = 2 where number = 3',
    'El número de documento 2 está 2 veces.',
  ],
  [
    'update payments set amount_cents = 1000 where valuation_id = 5',
    `Valoración 5: consta pagada con 9,99 € ${ON}, pero tiene un pago de 10,00 € ${ON}.`,
  ],
  [
    "update payments set date = '2020-01-31' where valuation_id = 5",
    /^Valoración 5: .* un pago de 9,99 € el 31\/01\/2020/,
  ],
  ['delete from payments where valuation_id = 5', /^Valoración 5: consta pagada .* no tiene ningún pago/],
  [
    'update valuations set paid_on = null where id = 1',
    /^Valoración 1: no consta como pagada, pero tiene un pago/,
  ],
  [
    'drop index payments_one_live_per_valuation; update payments set voided_at = null',
    /^Valoración 1: consta pagada .* tiene 2 pagos/,
  ],
  ['update payments set client_id = 2 where id = 2', 'Valoración 1: su pago está a nombre de otro cliente.'],
  ['delete from purchase_documents where number = 1', 'Falta el documento DC-000001.'],
  [
    'update purchase_documents set number = 9 where number = 3',
    'Faltan los documentos del DC-000003 al DC-000008.',
  ],
  [
    'delete from purchase_documents where number = 3',
    `Valoración 2: el pago de 12,64 € ${ON} no tiene documento.`,
  ],
  ['delete from payments where id = 1', 'Documento DC-000001: no tiene pago.'],
  ['update payments set amount_cents = 1 where id = 1', 'Documento DC-000001: su total no es el de su pago.'],
  [
    'update purchase_documents set voided_on = null',
    'Documento DC-000001: sigue vigente, y su pago está anulado.',
  ],
  [
    'update purchase_documents set voided_on = paid_on',
    'Documento DC-000002: está anulado, y su pago sigue vigente.',
  ],
  [
    "update purchase_documents set goods = '[]' where number = 2",
    'Documento DC-000002: su total no es la suma de sus líneas.',
  ],
  [
    'delete from bank_transfers where batch_id = 1',
    'Remesa 1: tiene guardado 1 transferencia por 12,64 €, pero lleva 0 transferencias por 0,00 €.',
  ],
  ['delete from bank_transfers where live', 'Valoración 3: consta en una remesa, pero no está en ninguna.'],
  [
    "update bank_batches set status = 'cancelada', closed_on = made_on where id = 3",
    'Valoración 3: sigue retenida por la remesa 3, ya cerrada.',
  ],
  ['update valuations set in_bank_batch = false', 'Valoración 3: está en la remesa 3, pero no consta.'],
  ['update bank_transfers set live = false', 'Valoración 3: está en la remesa 3, pero no consta.'],
  [
    'update bank_transfers set amount_cents = 1265 where live',
    'Valoración 3: su transferencia no es por el importe de su oferta.',
  ],
  [
    "insert into credit_entries (client_id, kind, date, amount_cents, made_by) values (1, 'gastado', '2026-01-01', -5, 'x')",
    'Cliente C-000001: su vale tiene un saldo de -0,05 €.',
  ],
  [
    "update payments set payment_method = 'vale', bonus_cents = 1 where id = 2",
    'Valoración 1: su pago debía dar 12,65 € en vale, y ha dado 0,00 €.',
  ],
  [
    'update purchase_documents set bonus_cents = 1 where number = 2',
    'Documento DC-000002: su bonificación no es la de su pago.',
  ],
  [
    `insert into credit_entries (id, client_id, kind, date, amount_cents, made_by, undoes_id)
     values (1, 1, 'ajuste', '2026-01-01', 9, 'x', null), (2, 1, 'anulado', '2026-01-01', -8, 'x', 1)`,
    'Movimiento 2: no coincide con el que anula.',
  ],
  [
    'update garments set cost_cents = 1 where id = 1',
    /^Valoración 1: la prenda G0000001 tiene un coste de 0,01 €, y su/,
  ],
  [
    "update garments set state = 'pendiente', owned = false where id = 1",
    'Valoración 1: el estado de la prenda G0000001 no es el de su oferta.',
  ],
  ['update products set sold = true', 'El producto P-0001 no coincide con la prenda G0000001.'],
  ["update photos set filename = 'perdida.jpg'", 'Foto 1: falta el archivo perdida.jpg.'],
  ["update photos set sizes_large_filename = 'grande.webp'", 'Foto 1: falta el archivo grande.webp.'],
]

const seenToFail = new Set()
test.each(BROKEN)('finds: %s', async (change, finding) => {
  const verdicts = await verdictsAfter(change)
  expect(faultsIn(verdicts)).toContainEqual(
    typeof finding === 'string' ? finding : expect.stringMatching(finding),
  )
  expect(describeVerdicts(verdicts)).toMatch(/No cuadra: \d+ fallos?\.$/)
  for (const { title, count } of verdicts) if (count > 0) seenToFail.add(title)
})

test('every rule has been seen to fail', () => {
  expect([...seenToFail].sort()).toEqual(
    declared(req, 'bookRules')
      .flat()
      .map(({ title }) => title)
      .sort(),
  )
})

test('a fault that is everywhere shows its first twenty, and counts the rest', async () => {
  const many = "insert into photos (filename) select n || '.jpg' from generate_series(1, 25) n"
  expect(describeVerdicts(await verdictsAfter(many))).toMatch(
    /archivo 20\.jpg\.\n +- Y 5 más\.\n\nNo cuadra: 25 fallos/,
  )
})
