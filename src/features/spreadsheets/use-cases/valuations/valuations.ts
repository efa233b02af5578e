import { formatDay } from '@/domain/days'
import { Refusal } from '@/domain/refusal'
import { fold } from '@/domain/search'
import { ACCEPTED, isOwed } from '@/domain/valuation/state'
import { lockTable } from '@/platform/database/many-rows'
import { lockCounter } from '@/shop/counters'
import { isOnTrial } from '@/shop/trial'

import { type Directory, listClients, readDirectory, type StoredClient } from '../clients/directory'
import { tidyClientCode } from '../clients/identifiers'
import type { Importer, Shown } from '../importer'
import { differences, onlyOnce, planRows, rowFault } from '../planning'
import { valuationColumns as columns, type ValuationFields } from './columns'
import { type Facts, factsOf, type History, historyOf } from './history'
import { movedPayment, rememberedDetails } from './implied'
import { type Correction, type Entry, saveValuations } from './save-valuations'
import { listValuations, type StoredValuation, workedOnHere } from './stored-valuations'
import { warningsOf } from './warnings'

const ON_TRIAL =
  'La tienda está en pruebas, y todas sus valoraciones se borrarán al terminar. Borra los datos de ejemplo antes de importar las de verdad'
const STILL_PAID =
  'Hay valoraciones que el archivo da como «aceptada» y aquí siguen pagadas. Si alguna se debe, ponle «No» en una columna «Pagada».'
const NO_BANK_DETAILS = { iban: null, accountHolder: null }

function ownerOf(reference: string, { byCode, byEmail, byName }: Directory): StoredClient {
  const known = byCode.get(tidyClientCode(reference)) ?? byEmail.get(reference.toLowerCase())
  const [client, namesake] = known ? [known] : (byName.get(fold(reference)) ?? [])
  if (!client)
    throw rowFault('client', `No hay ningún cliente «${reference.slice(0, 60)}»: importa antes los clientes`)
  if (namesake) throw rowFault('client', `Puede ser ${client.code} o ${namesake.code}: escribe su código`)
  return client
}

function entryOf(history: History, { id: clientId, code, erasedOn }: StoredClient): Entry {
  if (!erasedOn) return { ...history, clientId, erased: false }
  if (!history.closed)
    throw rowFault('client', `Los datos de ${code} se borraron, y no puede tener nada pendiente`)
  return { ...history, ...NO_BANK_DETAILS, notes: null, clientId, erased: true }
}

function whyKept(stored: StoredValuation, facts: Facts, workedOn: Set<number>): string | undefined {
  if (stored.erased) return 'Los datos de su cliente se borraron'
  if (stored.imported)
    return workedOn.has(stored.id) ? 'Se ha trabajado en ella aquí después de importarla' : undefined
  if (stored.client === facts.client && stored.date === facts.date) return 'Se hizo aquí'
  // Keeping quiet would lose the file's valuation.
  throw rowFault(
    'number',
    `Ese número es de otra valoración, hecha aquí (${stored.client ?? ''}, ${formatDay(stored.date)}): dale uno libre`,
  )
}

function owed(facts: Shown<Facts>): number {
  return isOwed(facts) ? (facts.payoutCents ?? 0) : 0
}

function sumOfPositive(amounts: number[]): number {
  return amounts.reduce((sum, cents) => sum + Math.max(cents, 0), 0)
}

export const valuations: Importer<ValuationFields> = {
  columns,
  list: async (req) => listValuations(req, { all: await listClients(req) }),
  async lock(req) {
    await lockCounter(req, 'valuations')
    await lockTable(req, 'valuations')
  },
  async plan(rows, context) {
    const { req, present } = context
    if (await isOnTrial(req)) throw new Refusal('on_trial', ON_TRIAL)
    const { answerDays } = await req.payload.findGlobal({ slug: 'settings', req })
    const directory = await readDirectory(req)
    const stored = new Map((await listValuations(req, directory)).map((each) => [each.number, each]))
    const workedOn = await workedOnHere(req)
    const paidByStatus = !present.has('paid') && rows.some(({ values }) => values.status === 'pagada')
    const saysWhatIsPaid = paidByStatus || present.has('paid') || present.has('paidOn')

    const once = onlyOnce()
    const entries: Entry[] = []
    const corrections: Correction[] = []
    const notes = new Set<string>()
    const planned = planRows(rows, columns, ({ row, values }) => {
      once('number', `El número ${String(values.number)}`, row)
      const owner = ownerOf(values.client, directory)
      const facts = { ...(paidByStatus && { paid: false }), ...factsOf(values), client: owner.code }
      const name = `#${String(facts.number)} ${owner.name}`
      const before = stored.get(facts.number)
      const changes = before ? differences<ValuationFields>(columns, before, facts) : facts
      const reason = before && changes && whyKept(before, facts, workedOn)
      if (reason) return { verdict: 'kept', name, reason }
      if (facts.status === ACCEPTED && facts.paid === undefined && before?.paid) notes.add(STILL_PAID)
      if (!changes) return { verdict: 'unchanged', name }
      if (changes.status === ACCEPTED && !saysWhatIsPaid)
        throw rowFault('paid', 'Falta esta columna, que dice si una valoración aceptada se pagó o se debe')

      // One family's account must not be paid for another's clothes.
      const merged = { ...before, ...(changes.client && NO_BANK_DETAILS), ...facts }
      const implied = {
        ...(before && changes.date && movedPayment(before, facts)),
        ...rememberedDetails(merged, owner),
      }
      const after = entryOf(historyOf({ ...merged, ...implied }, answerDays), owner)
      if (before) corrections.push({ before, after })
      else entries.push(after)
      return {
        verdict: before ? 'changed' : 'new',
        name,
        before,
        changes: { ...changes, ...implied },
        warnings: warningsOf(after, values),
        debtCents: owed(after) - (before ? owed(before) : 0),
      }
    })

    const debts = planned.outcomes.map(({ debtCents = 0 }) => debtCents)
    return {
      ...planned,
      notes: [...notes],
      debt: { addedCents: sumOfPositive(debts), clearedCents: sumOfPositive(debts.map((cents) => -cents)) },
      save: (saved) => saveValuations(context, { entries, corrections }, saved),
    }
  },
}
