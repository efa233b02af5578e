import type { Localized } from '@/domain/locale'

const es = {
  title: 'Tus datos',
  about: 'Sobre esta copia',
  made: 'Hecha el',
  shop: 'Tienda',
  controller: 'Responsable',
  currency: 'Moneda',
  policy: 'Para qué los usamos y tus derechos',
  excludes: 'No incluye',
  leftOut:
    'Los precios de venta, los códigos y porcentajes de las prendas y las notas internas de la tienda. Si quieres saber si alguna nota habla de ti, pídenoslo. Tu contraseña no la conocemos.',
  nothing: 'No guardamos nada.',
  yes: 'Sí',
  no: 'No',
  file: 'mis-datos',
}

const eu: typeof es = {
  title: 'Zure datuak',
  about: 'Kopia honi buruz',
  made: 'Noiz egina',
  shop: 'Denda',
  controller: 'Arduraduna',
  currency: 'Moneta',
  policy: 'Zertarako erabiltzen ditugun eta zure eskubideak',
  excludes: 'Zer ez dagoen',
  leftOut:
    'Salmenta-prezioak, jantzien kodeak eta ehunekoak, eta dendaren barne-oharrak. Oharren bat zuri buruzkoa den jakin nahi baduzu, galdetu. Zure pasahitza ez dakigu zein den.',
  nothing: 'Ez dugu ezer gordetzen.',
  yes: 'Bai',
  no: 'Ez',
  file: 'nire-datuak',
}

export const downloadTexts: Localized<typeof es> = { es, eu }
