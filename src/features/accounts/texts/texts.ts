import { basqueDay } from '@/domain/basque'
import { type Day, formatLongDay } from '@/domain/days'
import type { Localized } from '@/domain/locale'

interface Email {
  email: string
}

const es = {
  signIn: {
    lead: 'Sigue tus valoraciones, responde a las ofertas y elige cómo cobrar.',
    welcome: '¡Bienvenido de vuelta!',
    privacyNote: {
      before: 'Al crear una cuenta aceptas que tratemos tus datos como explica nuestra ',
      link: 'política de privacidad',
      after: '.',
    },
  },
  link: {
    titles: {
      confirm: 'Confirma tu cuenta',
      invite: 'Te damos la bienvenida',
      recovery: 'Recupera tu acceso',
      email_change: 'Confirma tu nuevo email',
    },
    lead: 'Pulsa el botón para continuar. Así nos aseguramos de que eres tú quien abre el enlace.',
    passwordLead: 'Has abierto el enlace en otro navegador. Escribe tu contraseña para terminar.',
    ownPhone: ({ ending }: { ending: string }) =>
      `Esta cuenta se registró con un teléfono que termina en ${ending}. Si es el tuyo, conservamos tus datos. Si no, dinos que no te registraste tú.`,
    confirmed: 'Tu cuenta está confirmada',
    emailChanged: 'Tu email se ha cambiado',
    failed: 'No hemos podido verificar tu acceso',
    authError: 'Error de autenticación',
    invalid: 'Enlace no válido o caducado',
    askAgain: 'Cada enlace sirve una sola vez y caduca. Solicita uno nuevo y ábrelo cuando te llegue.',
    askAgainButton: 'Solicitar un enlace nuevo',
    home: 'Volver al inicio',
  },
  firstAdmin: {
    title: 'Crea la cuenta de la tienda',
    lead: 'Con ella entrarás en la zona de gestión. Este enlace solo sirve una vez.',
  },
  setPassword: {
    title: 'Elige tu contraseña',
    help: '¿Necesitas ayuda? Escríbenos',
    done: '¡Contraseña configurada exitosamente!',
  },
  passwordChanged: '¡Contraseña actualizada exitosamente!',
  memberSince: ({ day }: { day: Day }) => `Miembro desde el ${formatLongDay(day)}`,
  pendingEmail: {
    waiting: ({ email }: Email) => `Hemos enviado un enlace a ${email}. Tu email cambiará cuando lo abras.`,
    cancel: 'Cancelar el cambio',
    cancelled: ({ email }: Email) => `Hemos cancelado el cambio de email a ${email}.`,
    warning: ({ email }: Email) =>
      `Tienes pendiente cambiar tu email a ${email}. Por seguridad, una contraseña nueva cancela ese cambio: confírmalo antes, o vuelve a pedirlo después.`,
    afterPassword: ({ email }: Email) =>
      `Hemos cancelado el cambio de email a ${email}: si lo quieres, vuelve a pedirlo.`,
  },
  language: {
    title: 'Tu idioma',
    lead: 'El de nuestros mensajes, tus resguardos y los enlaces que te enviamos.',
    done: 'Idioma guardado',
  },
}

const eu: typeof es = {
  signIn: {
    lead: 'Ikusi nola doazen zure balorazioak, erantzun eskaintzei eta aukeratu nola kobratu.',
    welcome: 'Ongi etorri berriro!',
    privacyNote: {
      before: 'Kontua sortzean, onartzen duzu zure datuak gure ',
      link: 'pribatutasun-politikan',
      after: ' azaltzen den bezala tratatzea.',
    },
  },
  link: {
    titles: {
      confirm: 'Berretsi zure kontua',
      invite: 'Ongi etorri',
      recovery: 'Berreskuratu zure sarbidea',
      email_change: 'Berretsi zure helbide berria',
    },
    lead: 'Sakatu botoia jarraitzeko. Horrela ziurtatzen dugu zeu zarela esteka ireki duena.',
    passwordLead: 'Esteka beste nabigatzaile batean ireki duzu. Idatzi zure pasahitza amaitzeko.',
    ownPhone: ({ ending }) =>
      `Kontu hau honela amaitzen den telefono batekin erregistratu zen: ${ending}. Zurea bada, zure datuak gordeko ditugu. Bestela, esaguzu ez zenuela zuk eman izena.`,
    confirmed: 'Zure kontua berretsita dago',
    emailChanged: 'Zure helbide elektronikoa aldatu da',
    failed: 'Ezin izan dugu zure sarbidea egiaztatu',
    authError: 'Autentifikazio-errorea',
    invalid: 'Estekak ez du balio, edo iraungi egin da',
    askAgain:
      'Esteka bakoitzak behin bakarrik balio du, eta iraungi egiten da. Eskatu beste bat, eta ireki iristen zaizunean.',
    askAgainButton: 'Eskatu esteka berria',
    home: 'Itzuli hasierara',
  },
  firstAdmin: {
    title: 'Sortu dendaren kontua',
    lead: 'Harekin sartuko zara kudeaketa-gunean. Esteka honek behin bakarrik balio du.',
  },
  setPassword: {
    title: 'Aukeratu zure pasahitza',
    help: 'Laguntza behar duzu? Idatz iezaguzu',
    done: 'Pasahitza ezarri da!',
  },
  passwordChanged: 'Pasahitza aldatu da!',
  memberSince: ({ day }) => `Kide zara ${basqueDay(day, 'from')}`,
  pendingEmail: {
    waiting: ({ email }) =>
      `Esteka bat bidali dugu ${email} helbidera. Irekitzen duzunean aldatuko da zure helbidea.`,
    cancel: 'Utzi aldaketa bertan behera',
    cancelled: ({ email }) => `Bertan behera utzi dugu ${email} helbiderako aldaketa.`,
    warning: ({ email }) =>
      `Berresteko duzu ${email} helbiderako aldaketa. Segurtasunagatik, pasahitz berri batek bertan behera uzten du aldaketa hori: berretsi lehenago, edo eskatu berriro gero.`,
    afterPassword: ({ email }) =>
      `Bertan behera utzi dugu ${email} helbiderako aldaketa: nahi baduzu, eskatu berriro.`,
  },
  language: {
    title: 'Zure hizkuntza',
    lead: 'Gure mezuak, zure gordekinak eta bidaltzen dizkizugun estekak hizkuntza horretan izango dira.',
    done: 'Hizkuntza gorde da',
  },
}

export const accountTexts: Localized<typeof es> = { es, eu }
