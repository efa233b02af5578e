import type { PayloadRequest } from 'payload'

import { changesFrom, refuseConflicts } from '@/domain/edits'
import { formatEuros } from '@/domain/money'
import type { LineInput } from '@/domain/valuation/inputs'
import { refusal } from '@/features/valuations/refusals'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import { isInHistory } from '@/features/valuations/use-cases/record-history'
import type { ValuationLine } from '@/payload-types'
import type { Actor } from '@/shop/actor'

type CodeCopy = Pick<ValuationLine, 'code' | 'label' | 'costBp'>

async function copyOfCode(req: PayloadRequest, code: string): Promise<CodeCopy> {
  const where = { code: { equals: code } }
  const [found] = (await req.payload.find({ collection: 'codes', where, pagination: false, req })).docs
  if (!found) throw refusal('unknown_code')
  return { code, label: found.label, costBp: found.costBp }
}

export async function findLine(
  req: PayloadRequest,
  valuation: number,
  uid: string,
): Promise<ValuationLine | undefined> {
  const where = { valuation: { equals: valuation }, uid: { equals: uid } }
  return (await req.payload.find({ collection: 'valuation-lines', where, pagination: false, req })).docs[0]
}

type LineValues = Omit<LineInput, 'uid'>

function valuesOf({ code, quantity, priceCents, size }: ValuationLine): LineValues {
  return { code, quantity, price: priceCents, size }
}

function describe({ quantity, code, size, price }: LineValues): string {
  return `${String(quantity)} × ${size ? `${code} (${size})` : code} a ${formatEuros(price)}`
}

export async function insertLine(req: PayloadRequest, valuation: number, line: LineInput): Promise<void> {
  const { uid, quantity, size, price: priceCents } = line
  const leftToHooks = { grossCents: 0, netCents: 0, payoutCents: 0 }
  await req.payload.create({
    collection: 'valuation-lines',
    data: {
      uid,
      valuation,
      quantity,
      size,
      priceCents,
      ...(await copyOfCode(req, line.code)),
      ...leftToHooks,
    },
    req,
  })
}

export function addLine(actor: Actor, id: number, line: LineInput): Promise<void> {
  return changeValuation(actor, id, async (_, req) => {
    if ((await findLine(req, id, line.uid)) || (await isInHistory(req, id, line.uid))) return null
    return {
      action: 'addLine',
      input: null,
      detail: describe(line),
      effect: () => insertLine(req, id, line),
    }
  })
}

type LineChanges = Partial<LineValues>

/** The line keeps its percentage unless it is given another code. */
export function editLine(
  actor: Actor,
  id: number,
  {
    uid,
    seen,
    ...edit
  }: LineChanges & { uid: string; seen?: Omit<LineChanges, 'size'> & { size?: string | null } },
): Promise<void> {
  return changeValuation(actor, id, async (_, req) => {
    const line = await findLine(req, id, uid)
    if (!line) throw refusal('unknown_line')
    const stored = valuesOf(line)
    refuseConflicts(stored, edit, seen)
    const edited = { ...stored, ...changesFrom(stored, edit) }
    const [before, after] = [describe(stored), describe(edited)]
    if (before === after) return null

    const { code, quantity, size, price } = edited
    const data = {
      quantity,
      size,
      priceCents: price,
      ...(code !== line.code && (await copyOfCode(req, code))),
    }
    return {
      action: 'editLine',
      input: null,
      detail: `${before} → ${after}`,
      effect: () => req.payload.update({ collection: 'valuation-lines', id: line.id, data, req }),
    }
  })
}

export function deleteLine(actor: Actor, id: number, uid: string): Promise<void> {
  return changeValuation(actor, id, async (_, req) => {
    const line = await findLine(req, id, uid)
    if (!line) return null
    return {
      action: 'deleteLine',
      input: null,
      lineUid: uid,
      detail: describe(valuesOf(line)),
      effect: () => req.payload.delete({ collection: 'valuation-lines', id: line.id, req }),
    }
  })
}
