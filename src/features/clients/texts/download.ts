import type { Localized } from '@/domain/locale'
import { LANGUAGE_NAMES } from '@/domain/client'

const es = {
  title: 'Tu ficha en la tienda',
  code: 'Número de cliente',
  formerCodes: 'Números anteriores',
  name: 'Nombre',
  contact: 'Persona de contacto',
  nif: 'NIF',
  address: 'Domicilio',
  postcode: 'Código postal',
  phone: 'Teléfono',
  email: 'Email',
  language: 'Idioma',
  birthday: 'Cumpleaños',
  joined: 'Fecha de alta',
  method: 'Forma de pago',
  holder: 'Titular',
  erasureAsked: 'Borrado pedido el',
  languages: LANGUAGE_NAMES,
}

const eu: typeof es = {
  title: 'Dendako zure fitxa',
  code: 'Bezero-zenbakia',
  formerCodes: 'Aurreko zenbakiak',
  name: 'Izena',
  contact: 'Harremanetarako pertsona',
  nif: 'IFZ',
  address: 'Helbidea',
  postcode: 'Posta-kodea',
  phone: 'Telefonoa',
  email: 'Helbide elektronikoa',
  language: 'Hizkuntza',
  birthday: 'Urtebetetzea',
  joined: 'Alta-data',
  method: 'Ordainketa-modua',
  holder: 'Titularra',
  erasureAsked: 'Ezabatzeko eskaeraren data',
  languages: { es: 'Gaztelania', eu: 'Euskara', en: 'Ingelesa', fr: 'Frantsesa' },
}

export const downloadTexts: Localized<typeof es> = { es, eu }
