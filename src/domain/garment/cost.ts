/** The part of a line's payout that its garment at `position`, from 0, cost. 10,00 € over three is 3,34, 3,33 and 3,33. */
export function costShare(line: { payoutCents: number; quantity: number }, position: number): number {
  const { payoutCents, quantity } = line
  return Math.floor(payoutCents / quantity) + (position < payoutCents % quantity ? 1 : 0)
}
