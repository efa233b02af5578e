/** Payload types a relationship as an id or a document, whatever the depth asked for. */
export function idOf(related: number | { id: number }): number {
  return typeof related === 'number' ? related : related.id
}

export function populated<Doc extends object>(related: number | Doc): Doc {
  if (typeof related === 'number') throw new Error('The relationship was read without depth')
  return related
}
