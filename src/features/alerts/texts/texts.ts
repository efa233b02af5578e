import type { Localized } from '@/domain/locale'

const es = {
  kicker: 'Avísame',
  invitation: {
    title: 'Su talla, en tu correo',
    text: 'Los lunes que llegue ropa de su talla, te la enseñamos. Si nos dices cuándo nació, el aviso crece con tu peque.',
  },
  fields: {
    by: 'Cómo quieres el aviso',
    byAge: 'Por su edad',
    bySize: 'Por tallas',
    birthMonth: 'Mes de nacimiento',
    birthHint: 'Si aún no ha nacido, el mes previsto.',
    choose: 'Elige un mes',
    expected: 'Está en camino',
    born: 'Ya ha nacido',
    sizes: 'Tallas',
  },
  form: {
    email: 'Tu email',
    trap: 'Deja este campo en blanco',
    send: 'Avísame',
    sending: 'Enviando…',
    privacy: ({ controller }: { controller: string }) =>
      `Como mucho un email a la semana, y te das de baja con un clic. ${controller} usará tus datos solo para este aviso.`,
    privacyLink: 'Más sobre tus datos',
    sent: {
      title: 'Mira tu correo',
      text: 'Te hemos enviado un enlace. El aviso empieza cuando lo abras y lo confirmes.',
    },
  },
  wish: {
    size: ({ size }: { size: string }) => `Talla ${size}`,
    child: ({ month }: { month: string }) => `Tu peque de ${month}`,
    childSizes: ({ size, next }: { size: string; next?: string }) =>
      next ? `Ahora, de ${size} y de ${next}` : `Ahora, de ${size}`,
    pending: 'Sin confirmar',
    remove: 'Quitar',
  },
  page: {
    title: 'Tus avisos',
    pending: {
      title: 'Confirma tu aviso',
      text: ({ email }: { email: string }) =>
        `Pulsa el botón y escribiremos a ${email} los lunes que llegue algo de esto.`,
    },
    active: {
      title: 'Te avisaremos',
      text: ({ email }: { email: string }) => `Escribiremos a ${email} los lunes que llegue algo de esto.`,
    },
    none: {
      title: 'No tienes ningún aviso',
      text: 'Te has dado de baja, o el aviso ha caducado. Ya no te mandaremos novedades.',
    },
    confirm: 'Confirmar el aviso',
    stop: 'Darme de baja',
    browse: 'Ver la ropa',
    again: 'Pedir otro aviso',
  },
  account: {
    list: 'Tus avisos',
    none: 'Aún no tienes ninguno.',
    add: 'Añadir un aviso',
    save: 'Guardar el aviso',
    saved: 'Aviso guardado',
  },
  unsubscribed: 'Te has dado de baja.',
}

const eu: typeof es = {
  kicker: 'Abisatu',
  invitation: {
    title: 'Haurraren neurria, zure postontzian',
    text: 'Haurraren neurriko arropa iristen den astelehenetan, erakutsi egingo dizugu. Noiz jaio zen esaten badiguzu, abisua zure txikiarekin batera haziko da.',
  },
  fields: {
    by: 'Nolako abisua nahi duzun',
    byAge: 'Adinka',
    bySize: 'Neurrika',
    birthMonth: 'Jaiotze-hilabetea',
    birthHint: 'Oraindik jaio ez bada, aurreikusitako hilabetea.',
    choose: 'Aukeratu hilabete bat',
    expected: 'Bidean dator',
    born: 'Jaio da',
    sizes: 'Neurriak',
  },
  form: {
    email: 'Zure helbide elektronikoa',
    trap: 'Utzi eremu hau hutsik',
    send: 'Abisatu',
    sending: 'Bidaltzen…',
    privacy: ({ controller }) =>
      `Astean mezu bat gehienez, eta klik batekin eman dezakezu baja. Zure datuen arduradunak (${controller}) abisu honetarako baino ez ditu erabiliko.`,
    privacyLink: 'Zure datuei buruz gehiago',
    sent: {
      title: 'Begiratu zure posta',
      text: 'Esteka bat bidali dizugu. Ireki eta berresten duzunean hasiko da abisua.',
    },
  },
  wish: {
    size: ({ size }) => `Neurria: ${size}`,
    child: ({ month }) => `Zure txikia (${month})`,
    childSizes: ({ size, next }) => (next ? `Orain: ${size} eta ${next}` : `Orain: ${size}`),
    pending: 'Berretsi gabe',
    remove: 'Kendu',
  },
  page: {
    title: 'Zure abisuak',
    pending: {
      title: 'Berretsi zure abisua',
      text: ({ email }) =>
        `Sakatu botoia, eta ${email} helbidera idatziko dugu honelako zerbait iristen den astelehenetan.`,
    },
    active: {
      title: 'Abisatuko dizugu',
      text: ({ email }) => `${email} helbidera idatziko dugu honelako zerbait iristen den astelehenetan.`,
    },
    none: {
      title: 'Ez duzu abisurik',
      text: 'Baja eman duzu, edo abisua iraungi da. Ez dizugu berritasun gehiago bidaliko.',
    },
    confirm: 'Berretsi abisua',
    stop: 'Eman baja',
    browse: 'Ikusi arropa',
    again: 'Eskatu beste abisu bat',
  },
  account: {
    list: 'Zure abisuak',
    none: 'Oraindik ez duzu bat ere.',
    add: 'Gehitu abisu bat',
    save: 'Gorde abisua',
    saved: 'Abisua gorde da',
  },
  unsubscribed: 'Baja eman duzu.',
}

/** What parents read about «Avísame» on the site. */
export const alertTexts: Localized<typeof es> = { es, eu }
