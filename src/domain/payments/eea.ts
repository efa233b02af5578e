const EEA = 'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK IS LI NO'.split(
  ' ',
)

/** For the rest of the SEPA area banks want postal addresses, which a batch's file does not carry. */
export function isOutsideEea(iban: string): boolean {
  return !EEA.includes(iban.slice(0, 2))
}
