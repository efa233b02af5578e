import { basqueCount } from '@/domain/basque'
import type { Localized } from '@/domain/locale'
import { counted } from '@/domain/text'

const es = {
  title: 'Verificación en dos pasos',
  states: {
    off: 'Además de la contraseña, al entrar te pediremos un código de una aplicación de tu móvil.',
    due: 'La tienda la exige a todo el personal. Actívala para seguir: necesitas tu móvil y un par de minutos.',
    on: 'Está activada: al entrar te pedimos un código de tu aplicación.',
  },
  manage: 'Ver o desactivar',
  codesLeft: ({ count }: { count: number }) =>
    `Tienes ${counted(count, 'código', 'códigos')} de recuperación sin usar.`,
  forms: {
    begin: 'Continuar',
    beginHint: 'Escríbela para empezar.',
    scan: 'Escanea este código con una aplicación de autenticación, como Google Authenticator o Contraseñas de Apple.',
    qr: 'Código QR para la aplicación',
    sixDigits: 'Las 6 cifras que muestra la aplicación.',
    turnOn: 'Activar',
    codes: 'Códigos de recuperación',
    keepCodes:
      'Si pierdes el móvil, cada uno te deja entrar una vez. Imprímelos o apúntalos, y guárdalos en otro sitio:',
    onlyOnce: 'no volverás a verlos',
    codesKept: 'Ya los he guardado',
    renew: 'Crear códigos nuevos',
    renewWarning: 'Los códigos de recuperación que tienes ahora dejarán de valer.',
    turnOff: 'Desactivar',
    turnOffWarning:
      'Tu aplicación y tus códigos dejarán de valer, y se cerrará tu sesión en los demás dispositivos.',
    turnedOff: 'Verificación desactivada',
    cancel: 'Cancelar',
    unreadable:
      'La tienda ha cambiado de secreto y ya no reconoce tu aplicación. Desactívala y vuelve a activarla.',
    newPhone: 'Si pierdes el móvil o lo cambias, desactívala y vuelve a activarla con el nuevo.',
    backOffice: 'Ir a la zona de gestión',
    onThatPhone: {
      before: 'Si estás en ese móvil, ',
      link: 'ábrelo en la aplicación',
      after: ' o escribe en ella esta clave:',
    },
  },
}

const eu: typeof es = {
  title: 'Bi urratseko egiaztapena',
  states: {
    off: 'Sartzean, pasahitzaz gain, zure mugikorreko aplikazio baten kodea eskatuko dizugu.',
    due: 'Dendak langile guztiei eskatzen die. Aktibatu jarraitzeko: zure mugikorra eta pare bat minutu behar dituzu.',
    on: 'Aktibatuta dago: sartzean, zure aplikazioko kode bat eskatzen dizugu.',
  },
  manage: 'Ikusi edo desaktibatu',
  codesLeft: ({ count }) => `Erabili gabe: ${basqueCount(count, 'berreskuratze-kode')}.`,
  forms: {
    begin: 'Jarraitu',
    beginHint: 'Idatz ezazu hasteko.',
    scan: 'Eskaneatu kode hau autentifikazio-aplikazio batekin, adibidez Google Authenticator edo Apple Pasahitzak.',
    qr: 'Aplikaziorako QR kodea',
    sixDigits: 'Aplikazioak erakusten dituen 6 zifrak.',
    turnOn: 'Aktibatu',
    codes: 'Berreskuratze-kodeak',
    keepCodes:
      'Mugikorra galtzen baduzu, bakoitzarekin behin sar zaitezke. Inprimatu edo idatzi, eta gorde beste nonbait:',
    onlyOnce: 'ez dituzu berriro ikusiko',
    codesKept: 'Gorde ditut',
    renew: 'Sortu kode berriak',
    renewWarning: 'Orain dituzun berreskuratze-kodeek ez dute gehiago balioko.',
    turnOff: 'Desaktibatu',
    turnOffWarning:
      'Zure aplikazioak eta kodeek ez dute gehiago balioko, eta gainerako gailuetako saioak itxiko dira.',
    turnedOff: 'Egiaztapena desaktibatu da',
    cancel: 'Utzi',
    unreadable:
      'Dendak sekretua aldatu du, eta jada ez du zure aplikazioa ezagutzen. Desaktibatu egiaztapena eta aktibatu berriro.',
    newPhone:
      'Mugikorra galtzen edo aldatzen baduzu, desaktibatu egiaztapena eta aktibatu berriro mugikor berriarekin.',
    backOffice: 'Joan kudeaketa-gunera',
    onThatPhone: {
      before: 'Mugikor horretan bazaude, ',
      link: 'ireki aplikazioan',
      after: ' edo idatzi bertan gako hau:',
    },
  },
}

export const secondStepTexts: Localized<typeof es> = { es, eu }
