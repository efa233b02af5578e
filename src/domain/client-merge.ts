import { fold, phoneDigits } from './search'

interface Person {
  name: string
  phone?: string | null
}

/** The same phone, or one name within the other: «Ane Goñi» may well be «Ane Goñi Ibarra». */
export function looksLike(one: Person, other: Person): boolean {
  const phone = phoneDigits(one.phone ?? '')
  if (phone !== '' && phone === phoneDigits(other.phone ?? '')) return true

  const [shorter = [], longer = []] = [one, other]
    .map(({ name }) => fold(name).split(' '))
    .sort((a, b) => a.length - b.length)
  // A first name alone is shared by too many to mean anything, unless it is all that both have.
  return (shorter.length > 1 || longer.length === 1) && shorter.every((word) => longer.includes(word))
}

/** The survivor's values win, and the duplicate's fill its blanks. */
export function blanksFilled<Client extends object, Field extends keyof Client>(
  survivor: Client,
  duplicate: Client,
  fields: readonly Field[],
): Partial<Pick<Client, Field>> {
  const filled = fields.filter((field) => !survivor[field] && duplicate[field])
  return Object.fromEntries(filled.map((field) => [field, duplicate[field]])) as Partial<Pick<Client, Field>>
}
