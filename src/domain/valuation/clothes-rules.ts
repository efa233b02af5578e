import { need, type Rule, type Rules } from './rule'
import { ACCEPTED, FAILED, handedOver, type LeftoverChoice, onShelf, SENT, STATUSES } from './state'

interface HandOver {
  count: number
  /** How many had left this way when staff looked, which tells a second hand-over from a doubled click. */
  before: number
}

export interface ClothesInputs {
  /** `shelf` is how many garments the choice was about when it was made. */
  chooseLeftovers: { choice: Exclude<LeftoverChoice, 'sin_decidir'>; shelf: number }
  handBack: HandOver
  recycle: HandOver
  undoHandOver: HandOver & { way: Way }
}

/** Where each way of leaving the shop is counted. */
export const TALLIES = { handBack: 'returnedCount', recycle: 'recycledCount' } as const
export type Way = keyof typeof TALLIES

const withLeftovers = { from: [SENT, ACCEPTED, ...FAILED], otherwise: 'shelf_empty' } as const
const somethingOnShelf = need('shelf_empty', (v) => onShelf(v) > 0)
const leaveToRecycle = need(
  'no_leave_to_recycle',
  (v, { today }) => v.leftoverChoice === 'reciclar' || today > (v.collectBy ?? today),
)

function handOver(way: Way): Rule<HandOver> {
  const tally = TALLIES[way]
  return {
    who: 'staff',
    ...withLeftovers,
    done: (v, { count, before }) => v[tally] === before + count,
    check: (v, { count, before }) => {
      if (v[tally] !== before) return 'stale'
      return count > onShelf(v) ? 'more_than_on_shelf' : null
    },
    next: (v, { count }) => ({ [tally]: v[tally] + count }),
  }
}

export const CLOTHES_RULES: Rules<ClothesInputs> = {
  chooseLeftovers: {
    who: 'anyone',
    ...withLeftovers,
    needs: [somethingOnShelf],
    done: (v, { choice }) => v.leftoverChoice === choice,
    check: (v, { choice, shelf }) => (choice === 'reciclar' && onShelf(v) > shelf ? 'stale' : null),
    next: (_, { choice }) => ({ leftoverChoice: choice, untold: false }),
  },
  handBack: { ...handOver('handBack'), needs: [somethingOnShelf] },
  recycle: { ...handOver('recycle'), needs: [somethingOnShelf, leaveToRecycle] },
  undoHandOver: {
    who: 'staff',
    from: STATUSES,
    needs: [need('wrong_state', (v) => handedOver(v) > 0)],
    done: (v, { way, count, before }) => v[TALLIES[way]] === before - count,
    check: (v, { way, count, before }) => {
      if (v[TALLIES[way]] !== before) return 'stale'
      return count > before ? 'more_than_handed_over' : null
    },
    next: (v, { way, count }) => ({ [TALLIES[way]]: v[TALLIES[way]] - count }),
  },
}
