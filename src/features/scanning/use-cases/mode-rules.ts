import type { EventKind } from '@/domain/garment/names'
import { readHistory } from '@/features/garments/queries/history'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import type { Actor } from '@/shop/actor'

import type { Outcome } from '../answer'
import type { Mode, Scan } from '../requests'

/** What a scan has done so far. */
export interface Trace {
  /** The last turn that changed anything, or -1. */
  turn: number
  /** Names its effect, if it has not taken that back. */
  standing: string | null
}

/** What scanning means in one mode. Each is given the garment locked, and as it is now. */
export interface ModeRules<Of extends Mode> {
  trace: (actor: Actor, scan: Scan<Of>, id: number) => Promise<Trace>
  apply: (actor: Actor, scan: Scan<Of>, garment: GarmentView) => Promise<Outcome>
  takeBack: (actor: Actor, scan: Scan<Of>, garment: GarmentView, standing: string) => Promise<GarmentView>
  /** What `apply` said, for a request that comes again. Null if something else has undone it since. */
  told: (actor: Actor, garment: GarmentView) => Outcome | null
}

/** The `uid` of a turn's step in a garment's history. */
export function stepUid({ scan, turn }: Scan, undoing?: 'undo'): string {
  return [scan, turn, undoing].filter((part) => part !== undefined).join('-')
}

export function traceInHistory(effect: EventKind) {
  return async ({ req }: Actor, { scan }: Scan, id: number): Promise<Trace> => {
    const last = (await readHistory(req, id)).find(({ uid }) => uid?.startsWith(`${scan}-`))
    return { turn: Number(last?.uid?.split('-')[1] ?? -1), standing: last?.kind === effect ? last.uid : null }
  }
}
