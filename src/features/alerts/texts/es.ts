/** What parents read about «Avísame» on the site. */
export const texts = {
  kicker: 'Avísame',
  invitation: {
    title: 'Su talla, en tu correo',
    text: 'Los lunes que llegue ropa de su talla, te la enseñamos. Si nos dices cuándo nació, el aviso crece con tu peque.',
  },
  form: {
    by: 'Cómo quieres el aviso',
    byAge: 'Por su edad',
    bySize: 'Por tallas',
    birthMonth: 'Mes de nacimiento',
    birthHint: 'Si aún no ha nacido, el mes previsto.',
    choose: 'Elige un mes',
    expected: 'Está en camino',
    born: 'Ya ha nacido',
    sizes: 'Tallas',
    email: 'Tu email',
    trap: 'Deja este campo en blanco',
    send: 'Avísame',
    sending: 'Enviando…',
    privacy: (controller: string) =>
      `Como mucho un email a la semana, y te das de baja con un clic. ${controller} usará tus datos solo para este aviso.`,
    privacyLink: 'Más sobre tus datos',
    sent: {
      title: 'Mira tu correo',
      text: 'Te hemos enviado un enlace. El aviso empieza cuando lo abras y lo confirmes.',
    },
  },
  wish: {
    size: (size: string) => `Talla ${size}`,
    child: (month: string) => `Tu peque de ${month}`,
    childSizes: (size: string, next?: string) =>
      next ? `Ahora, de ${size} y de ${next}` : `Ahora, de ${size}`,
    pending: 'Sin confirmar',
    remove: 'Quitar',
  },
  page: {
    title: 'Tus avisos',
    pending: {
      title: 'Confirma tu aviso',
      text: (email: string) => `Pulsa el botón y escribiremos a ${email} los lunes que llegue algo de esto.`,
    },
    active: {
      title: 'Te avisaremos',
      text: (email: string) => `Escribiremos a ${email} los lunes que llegue algo de esto.`,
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
