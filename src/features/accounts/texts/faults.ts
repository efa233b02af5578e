// What a family can be told is wrong with its account. The refusals that only staff meet are in `../refusals.ts`.
import type { Localized } from '@/domain/locale'

const es = {
  missing: {
    everything: 'Por favor completa todos los campos',
    required: 'Por favor completa todos los campos requeridos',
    email: 'Por favor ingresa tu email',
  },
  refusals: {
    wrong_credentials: 'Email o contraseña incorrectos',
    wrong_password: 'La contraseña no es correcta',
    wrong_current_password: 'La contraseña actual no es correcta',
    unconfirmed: 'Todavía no has confirmado tu email. Abre el enlace que te enviamos al registrarte.',
    already_registered: 'Este email ya está registrado. Inicia sesión en su lugar.',
    email_taken: 'Ese email ya pertenece a otra cuenta',
    bad_link: 'Enlace no válido o caducado',
    passwords_differ: 'Las contraseñas no coinciden',
    current_password_needed: 'Para cambiar la contraseña hace falta la actual: hazlo desde tu cuenta',
    email_already_changed: 'Ese cambio ya se confirmó, y es el email de la cuenta',
    other_email_change: 'Ahora el cambio pendiente es a otro email: míralo antes de cancelarlo',
    stale: 'Esa cuenta o su ficha han cambiado mientras tanto. Revisa cómo están ahora.',
    unknown_account: 'Esa cuenta ya no existe',
    code_needed: 'Escribe el código de tu aplicación',
    wrong_code: 'Ese código no es correcto, o ya no vale',
    used_code: 'Ese código ya se ha usado: espera al siguiente',
    unreadable_key:
      'La tienda ha cambiado de secreto y ya no reconoce tu aplicación: usa un código de recuperación que no hayas gastado',
    second_step_on: 'La verificación en dos pasos ya está activada',
    second_step_off: 'La verificación en dos pasos no está activada: empieza de nuevo',
  },
  broken: {
    signIn: 'Error inesperado al iniciar sesión',
    signOut: 'No se pudo cerrar la sesión',
    register: 'Error inesperado al registrarse',
    mail: 'Error inesperado al enviar el email',
    link: 'Error inesperado durante la verificación',
    setPassword: 'Error inesperado al configurar la contraseña',
    changePassword: 'Error inesperado al actualizar la contraseña',
    profile: 'Error al actualizar el perfil',
    secondStep: 'No se pudo guardar el cambio',
  },
}

const eu: typeof es = {
  missing: {
    everything: 'Bete eremu guztiak, mesedez',
    required: 'Bete nahitaezko eremu guztiak, mesedez',
    email: 'Idatzi zure helbide elektronikoa, mesedez',
  },
  refusals: {
    wrong_credentials: 'Helbide elektronikoa edo pasahitza ez da zuzena',
    wrong_password: 'Pasahitza ez da zuzena',
    wrong_current_password: 'Oraingo pasahitza ez da zuzena',
    unconfirmed:
      'Oraindik ez duzu zure helbide elektronikoa berretsi. Ireki izena eman zenuenean bidali genizun esteka.',
    already_registered: 'Helbide elektroniko hau erregistratuta dago jada. Hasi saioa.',
    email_taken: 'Helbide elektroniko hori beste kontu batena da',
    bad_link: 'Estekak ez du balio, edo iraungi egin da',
    passwords_differ: 'Pasahitzak ez datoz bat',
    current_password_needed: 'Pasahitza aldatzeko, oraingoa behar da: egin ezazu zure kontutik',
    email_already_changed: 'Aldaketa hori berretsita dago jada, eta hori da kontuaren helbidea',
    other_email_change:
      'Berresteko dagoen aldaketa beste helbide baterakoa da orain: begiratu bertan behera utzi aurretik',
    stale: 'Kontu hori edo haren fitxa aldatu egin da bitartean. Begiratu nola dauden orain.',
    unknown_account: 'Kontu hori jada ez da existitzen',
    code_needed: 'Idatzi zure aplikazioko kodea',
    wrong_code: 'Kode hori ez da zuzena, edo jada ez du balio',
    used_code: 'Kode hori erabilita dago: itxaron hurrengoari',
    unreadable_key:
      'Dendak sekretua aldatu du, eta jada ez du zure aplikazioa ezagutzen: erabili gastatu ez duzun berreskuratze-kode bat',
    second_step_on: 'Bi urratseko egiaztapena aktibatuta dago jada',
    second_step_off: 'Bi urratseko egiaztapena ez dago aktibatuta: hasi berriro',
  },
  broken: {
    signIn: 'Ustekabeko errorea saioa hastean',
    signOut: 'Ezin izan da saioa itxi',
    register: 'Ustekabeko errorea izena ematean',
    mail: 'Ustekabeko errorea mezua bidaltzean',
    link: 'Ustekabeko errorea egiaztatzean',
    setPassword: 'Ustekabeko errorea pasahitza ezartzean',
    changePassword: 'Ustekabeko errorea pasahitza aldatzean',
    profile: 'Ezin izan dira zure datuak eguneratu',
    secondStep: 'Ezin izan da aldaketa gorde',
  },
}

export const accountFaults: Localized<typeof es> = { es, eu }
