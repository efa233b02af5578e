import { LANGUAGE_NAMES } from '@/domain/client'
import { METHOD_NAMES } from '@/domain/valuation/names'
import type { Client } from '@/payload-types'
import { day, type Entries, iban } from '@/shop/entries'

export function clientEntries(client: Client): Entries {
  return {
    'Número de cliente': client.code,
    'Números anteriores': client.formerCodes,
    Nombre: client.name,
    'Persona de contacto': client.contact,
    NIF: client.nif,
    Domicilio: client.address,
    'Código postal': client.postcode,
    Teléfono: client.phone,
    Email: client.email,
    Idioma: LANGUAGE_NAMES[client.language],
    Cumpleaños: day(client.birthday),
    'Fecha de alta': day(client.joinedOn),
    'Forma de pago': client.paymentMethod && METHOD_NAMES[client.paymentMethod],
    IBAN: iban(client.iban),
    Titular: client.accountHolder,
    'Borrado pedido el': day(client.erasureAskedOn),
  }
}
