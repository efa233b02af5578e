import { createHash } from 'node:crypto'

export interface SeededRandom {
  /** A whole number from `min` to `max`, both included. */
  between: (min: number, max: number) => number
  percent: (chance: number) => boolean
  pick: <Item>(items: readonly Item[]) => Item
}

/** Throws the same every time for the same name, so that two shops of one scale can be compared. */
export function seededRandom(name: string): SeededRandom {
  // Marsaglia's xorshift: a hash for each of ten years' millions of throws would take seconds.
  let bits = createHash('sha256').update(name).digest().readUInt32BE() | 1
  const between = (min: number, max: number): number => {
    bits ^= bits << 13
    bits ^= bits >>> 17
    bits ^= bits << 5
    return min + Math.floor(((bits >>> 0) / 2 ** 32) * (max - min + 1))
  }
  return {
    between,
    percent: (chance) => between(0, 9_999) < chance * 100,
    pick: (items) => {
      const item = items[between(0, items.length - 1)]
      if (item === undefined) throw new Error('There is nothing to pick from')
      return item
    },
  }
}
