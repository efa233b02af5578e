import { useCallback, useEffect, useRef, useState } from 'react'

import { situationOf } from '@/domain/garment/names'
import { parseCode } from '@/domain/garment/number'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import { play } from '@/ui/admin/scan/sounds'

import { canBePhotographed } from '../drafts'
import { listingPath } from '../paths'
import type { Bag, UntaggedLine } from '../queries/read-bags'
import { listingApi } from './api'

export interface Opening {
  valuationId: number | null
  garment: GarmentView | null
}

interface Picking {
  bag: Bag | null
  garment: GarmentView | null
  /** Why the last thing that was scanned or picked did not open. */
  fault: string | null
  openBag: (id: number | null) => Promise<void>
  pick: (garment: GarmentView) => void
  /** Leaves alone the next one, which a quick hand may have scanned already. */
  putDown: (garment: GarmentView) => void
  pickLine: (bag: Bag, line: UntaggedLine) => Promise<void>
  scan: (code: string) => Promise<void>
}

/** The open bag, and the garment in hand. */
export function usePicking(opening: Opening): Picking {
  const [firstBag] = useState(opening.valuationId)
  const [valuationId, setValuationId] = useState(firstBag)
  const [bag, setBag] = useState<Bag | null>(null)
  const [garment, setGarment] = useState(opening.garment)
  const [fault, setFault] = useState<string | null>(null)
  // A slow answer must not replace the garment that was picked since, just as its photo is taken.
  const turn = useRef(0)

  const openBag = useCallback(async (id: number | null) => {
    const result = id ? await listingApi.bag(id) : ({ ok: true, value: null } as const)
    setFault(result.ok ? null : result.message)
    if (!result.ok) return
    setBag(result.value)
    setValuationId(id)
  }, [])
  useEffect(() => {
    const opened = setTimeout(() => void openBag(firstBag))
    return () => {
      clearTimeout(opened)
    }
  }, [openBag, firstBag])

  // A phone that is short of memory reloads the page on coming back from its camera.
  const garmentId = garment?.id
  useEffect(() => {
    history.replaceState(null, '', listingPath({ valuationId, garmentId }))
  }, [valuationId, garmentId])

  function pick(picked: GarmentView | null, why: string | null = null): void {
    turn.current += 1
    setGarment(picked)
    setFault(why)
  }

  function putDown(shown: GarmentView): void {
    setGarment((held) => (held?.id === shown.id ? null : held))
    setBag(
      (open) =>
        open && { ...open, garments: open.garments.map((each) => (each.id === shown.id ? shown : each)) },
    )
  }

  async function pickLine({ id }: Bag, { uid }: UntaggedLine): Promise<void> {
    const asked = ++turn.current
    const result = await listingApi.garmentsOfLine(id, uid)
    if (asked !== turn.current) return
    if (!result.ok) {
      pick(null, result.message)
      return
    }
    pick(result.value[0] ?? null)
    await openBag(id)
  }

  function answer(found: GarmentView | string): void {
    const isGood = typeof found !== 'string' && canBePhotographed(found)
    play(isGood ? 'good' : 'bad')
    if (isGood) pick(found)
    else pick(null, typeof found === 'string' ? found : situationOf(found))
  }

  async function scan(code: string): Promise<void> {
    const asked = ++turn.current
    const result = await listingApi.find(code)
    if (asked !== turn.current) return
    if (result.ok) {
      const found = result.value
      if (found.is === 'bag') await openBag(found.valuationId)
      else answer(found.is === 'garment' ? found.garment : found.message)
      return
    }
    // Without the network, the tags of the open bag are still known.
    const read = parseCode(code)
    answer(bag?.garments.find(({ id }) => read?.of === 'garment' && id === read.number) ?? result.message)
  }

  return { bag, garment, fault, openBag, pick, putDown, pickLine, scan }
}
