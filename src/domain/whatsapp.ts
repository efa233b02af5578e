import { parsePhoneNumberFromString } from 'libphonenumber-js/min'

/** A WhatsApp draft to a phone, or null if it is not one. Opening it sends nothing. */
export function whatsappLink(phone: string | null | undefined, text: string): string | null {
  const parsed = parsePhoneNumberFromString(phone ?? '', 'ES')
  return parsed?.isPossible()
    ? `https://wa.me/${parsed.number.slice(1)}?text=${encodeURIComponent(text)}`
    : null
}
