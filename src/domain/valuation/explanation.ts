export const REASONS = ['stain', 'wear', 'size', 'season', 'surplus'] as const
export type Reason = (typeof REASONS)[number]

/** How many garments were refused for each reason. Staff need not account for all of them. */
export type Refused = Partial<Record<Reason, number | null>>

export function refusedCount(refused: Refused = {}): number {
  return REASONS.reduce((total, reason) => total + (refused[reason] ?? 0), 0)
}

export interface RefusedGroup {
  reason: Reason | 'other'
  count: number
}

/** The unaccepted garments by reason. Those without one are `other`, so the groups add up to all of them. */
export function refusedGroups(refused: Refused | undefined, unacceptedCount: number): RefusedGroup[] {
  const groups: RefusedGroup[] = [
    ...REASONS.map((reason) => ({ reason, count: refused?.[reason] ?? 0 })),
    { reason: 'other', count: unacceptedCount - refusedCount(refused) },
  ]
  return groups.filter(({ count }) => count > 0)
}

export interface AcceptedGroup {
  label: string
  quantity: number
  payoutCents: number
}

/** Lines as the family sees them: one row for each label, in the order in which they were valued. */
export function acceptedGroups(lines: readonly AcceptedGroup[]): AcceptedGroup[] {
  const groups = new Map<string, AcceptedGroup>()
  for (const { label, quantity, payoutCents } of lines) {
    const before = groups.get(label)
    groups.set(label, {
      label,
      quantity: quantity + (before?.quantity ?? 0),
      payoutCents: payoutCents + (before?.payoutCents ?? 0),
    })
  }
  return [...groups.values()]
}
