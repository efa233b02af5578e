import { parsePhoneNumberFromString } from 'libphonenumber-js/min'

/** A WhatsApp draft for which the sender still has to pick a chat. */
export function unaddressedWhatsappLink(text: string): string {
  return `https://wa.me/?text=${encodeURIComponent(text)}`
}

/** A WhatsApp draft to a phone, or null if it is not one. Opening it sends nothing. */
export function whatsappLink(phone: string | null | undefined, text: string): string | null {
  const parsed = parsePhoneNumberFromString(phone ?? '', 'ES')
  return parsed?.isPossible()
    ? `https://wa.me/${parsed.number.slice(1)}?text=${encodeURIComponent(text)}`
    : null
}
