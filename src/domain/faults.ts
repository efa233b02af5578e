// What is wrong with something that a family typed or asked for, whichever feature it went to.
import { basqueCount } from './basque'
import type { Localized } from './locale'
import { formatNumber } from './money'
import { counted } from './text'
import type { Translated } from './wording'

interface Count {
  count: number
}

const es = {
  tooLong: ({ count }: Count) => `El texto es demasiado largo: caben ${formatNumber(count)} caracteres`,
  noName: 'El nombre es obligatorio',
  noMessage: 'El mensaje es obligatorio',
  noEmail: 'El email es obligatorio',
  badEmail: 'El email no es válido',
  badPhone: 'El teléfono no es válido: escribe sus 9 cifras, con el prefijo si es de otro país',
  badNif: 'El NIF no es válido: revisa las cifras y la letra del DNI o NIE',

  noSuchDay: 'Esa fecha no existe: escríbela como DD/MM/AAAA',
  futureDay: 'La fecha no puede ser futura',
  tooLongAgo: ({ count }: Count) => `Revisa el año: la fecha es de hace más de ${String(count)} años`,

  shortPassword: ({ count }: Count) => `La contraseña debe tener al menos ${String(count)} caracteres`,
  shortNewPassword: ({ count }: Count) =>
    `La nueva contraseña debe tener al menos ${String(count)} caracteres`,
  shortStaffPassword: ({ count }: Count) =>
    `La contraseña del personal debe tener al menos ${String(count)} caracteres`,
  longPassword: ({ count }: Count) => `La contraseña no puede pasar de ${String(count)} caracteres`,

  noHolder: 'Escribe el nombre y los apellidos del titular de la cuenta',
  iban: {
    empty: 'Por favor, introduce un IBAN válido',
    not_spanish: 'El IBAN debe tener formato español válido (ES + 22 dígitos)',
    not_sepa: 'El IBAN debe empezar por las dos letras de un país de la zona SEPA, como ES o FR',
    length: 'El IBAN no tiene la longitud o el formato de su país',
    check_digits: 'Los dígitos de control del IBAN no cuadran: revisa que no haya ningún número cambiado',
    national_check_digits: 'El número de cuenta no cuadra con sus dígitos de control: revísalo en tu banco',
  },

  emptyValue: 'vacío',
  changedMeanwhile: ({ stored, typed }: Record<'stored' | 'typed', string>) =>
    `Ha cambiado mientras tanto: ahora aparece ${stored}. Guarda otra vez para que quede ${typed}.`,

  signedOut: 'Tu sesión ha caducado: vuelve a iniciar sesión',
  tooManyTries: ({ count, time }: Count & { time: string }) =>
    `Demasiados intentos. Vuelve a probar dentro de ${counted(count, 'minuto', 'minutos')}, a las ${time}.`,
  crossSite: 'La petición no viene de una página de la tienda',
  tooLarge: ({ count }: Count) => `La petición es demasiado grande: el límite es de ${String(count)} MB`,
  databaseAway:
    'La base de datos de la tienda no responde. No se ha perdido nada: vuelve a intentarlo en un momento',
  awayPage: {
    title: 'La base de datos de la tienda no responde',
    lead: 'No se ha perdido nada. Vuelve a intentarlo en un momento.',
    retry: 'Reintentar',
    notSaved:
      'Lo que has enviado aún no se ha guardado. Recarga esta página en un momento para enviarlo otra vez.',
  },
  broken: 'Algo ha fallado. Inténtalo de nuevo',
  invalid: 'Ese dato no es válido',
}

const eu: typeof es = {
  tooLong: ({ count }) => `Testua luzeegia da: gehienez ${formatNumber(count)} karaktere sartzen dira`,
  noName: 'Izena nahitaezkoa da',
  noMessage: 'Mezua nahitaezkoa da',
  noEmail: 'Helbide elektronikoa nahitaezkoa da',
  badEmail: 'Helbide elektronikoa ez da zuzena',
  badPhone: 'Telefonoa ez da zuzena: idatzi 9 zifrak, eta aurrezenbakia ere bai beste herrialde batekoa bada',
  badNif: 'IFZa ez da zuzena: begiratu NANaren edo AIZaren zifrak eta letra',

  noSuchDay: 'Data hori ez da existitzen: idatzi EE/HH/UUUU eran',
  futureDay: 'Data ezin da etorkizunekoa izan',
  tooLongAgo: ({ count }) => `Begiratu urtea: data duela ${String(count)} urte baino gehiagokoa da`,

  shortPassword: ({ count }) => `Pasahitzak gutxienez ${String(count)} karaktere izan behar ditu`,
  shortNewPassword: ({ count }) => `Pasahitz berriak gutxienez ${String(count)} karaktere izan behar ditu`,
  shortStaffPassword: ({ count }) =>
    `Langileen pasahitzak gutxienez ${String(count)} karaktere izan behar ditu`,
  longPassword: ({ count }) => `Pasahitzak ezin ditu ${String(count)} karaktere baino gehiago izan`,

  noHolder: 'Idatzi kontuaren titularraren izen-abizenak',
  iban: {
    empty: 'Idatzi baliozko IBAN bat, mesedez',
    not_spanish: 'IBANak Espainiako formatua izan behar du (ES + 22 digitu)',
    not_sepa: 'IBANak SEPA eremuko herrialde baten bi letrekin hasi behar du, adibidez ES edo FR',
    length: 'IBANak ez du bere herrialdeko luzera edo formatua',
    check_digits: 'IBANaren kontrol-digituak ez datoz bat: begiratu zenbakiren bat aldatuta dagoen',
    national_check_digits: 'Kontu-zenbakia ez dator bat bere kontrol-digituekin: egiaztatu zure bankuan',
  },

  emptyValue: 'hutsik',
  changedMeanwhile: ({ stored, typed }) =>
    `Bitartean aldatu egin da, eta orain honela dago: ${stored}. Gorde berriro honela gera dadin: ${typed}.`,

  signedOut: 'Zure saioa iraungi da: hasi saioa berriro',
  tooManyTries: ({ count, time }) =>
    `Saiakera gehiegi. Saiatu berriro ${basqueCount(count, 'minutu')} barru (${time}).`,
  crossSite: 'Eskaera ez dator dendaren orri batetik',
  tooLarge: ({ count }) => `Eskaera handiegia da: muga ${String(count)} MB da`,
  databaseAway: 'Dendaren datu-baseak ez du erantzuten. Ez da ezer galdu: saiatu berriro pixka bat barru',
  awayPage: {
    title: 'Dendaren datu-baseak ez du erantzuten',
    lead: 'Ez da ezer galdu. Saiatu berriro pixka bat barru.',
    retry: 'Saiatu berriro',
    notSaved:
      'Bidali duzuna ez da oraindik gorde. Kargatu berriro orri hau pixka bat barru, berriz bidaltzeko.',
  },
  broken: 'Zerbaitek huts egin du. Saiatu berriro',
  invalid: 'Datu hori ez da zuzena',
}

export const faults: Localized<typeof es> = { es, eu }

/** `fault((says) => says.tooLong({ count }))`. */
export function fault(pick: (says: typeof es) => string): Translated {
  return (locale) => pick(faults[locale])
}
