import { formatLongDay } from '@/domain/days'
import { ERASED_CLIENT, KEPT } from '@/domain/privacy'
import { refusalsFrom } from '@/domain/refusal'

export const refusal = refusalsFrom({
  not_found: { text: 'Esos datos ya no existen' },
  gone: { text: ERASED_CLIENT.text },
  staff_account: {
    text: 'Una cuenta del personal no se puede borrar: antes hay que quitarla del personal, en Ajustes > Usuarios',
  },
  has_client: { text: 'Esa cuenta ya tiene un cliente: borra sus datos desde su ficha' },
  no_password: { text: 'Escribe tu contraseña', field: 'password' },
  wrong_password: { text: 'La contraseña no es correcta', field: 'password' },
})

const RETURN_WAIT = `${String(KEPT.returnDays)} días desde la última transferencia`

export const texts = {
  download: {
    title: 'Descarga tus datos',
    lead: 'Una copia de lo que guardamos sobre ti: tu cuenta, tu ficha, tus valoraciones, tus pagos y tus mensajes.',
    pdf: 'Descargar en PDF',
    json: 'Descargar en JSON',
    hint: 'El PDF es para leerlo. El JSON lleva lo mismo, en un formato que entienden otros programas.',
    policy: 'Cómo tratamos tus datos',
    broken: 'No se pudieron preparar los datos. Vuelve a intentarlo en un momento',
  },
  erasure: {
    title: 'Borra tus datos',
    lead: 'Borramos tu cuenta, tus datos de contacto, tu cuenta bancaria y tus mensajes. De tus valoraciones solo quedan las prendas y los importes, sin tu nombre.',
    kept: `La ley nos obliga a guardar los documentos de compra ${String(KEPT.documentYears)} años. Quedan bloqueados, solo para nuestra contabilidad, y después también les quitamos tus datos.`,
    accountOnly:
      'Borramos tu cuenta y tus mensajes. Si nos has traído ropa y no ves aquí tus valoraciones, pídenos en la tienda que borremos también tu ficha.',
    staff: 'Esta cuenta es del personal de la tienda. Para borrarla, antes hay que quitarla del personal.',
    ask: 'Borrar mis datos',
    question: '¿Borrar tus datos?',
    atOnce: 'Los borramos ahora mismo y no se puede deshacer. Si quieres una copia, descárgala antes.',
    later: `Aún tienes alguna valoración en curso, saldo en tu vale o una transferencia reciente. Los borraremos cuando no quede nada pendiente y hayan pasado ${RETURN_WAIT}, por si el banco la devuelve. Hasta entonces puedes echarte atrás.`,
    password: 'Tu contraseña',
    confirm: 'Sí, borrar mis datos',
    cancel: 'Volver',
    asked: 'Anotado: borraremos tus datos cuando no quede nada pendiente',
    done: 'Hemos borrado tu cuenta y tus datos',
    broken: 'No se pudo guardar tu petición. Vuelve a intentarlo en un momento',
    waitingTitle: 'Vamos a borrar tus datos',
    waiting: (day: string) =>
      `Nos lo pediste el ${formatLongDay(day)}. Lo haremos al día siguiente de cerrarse lo que queda:`,
    tonight: (day: string) =>
      `Nos lo pediste el ${formatLongDay(day)}. Ya no queda nada pendiente, así que lo haremos esta noche como muy tarde.`,
    withdraw: 'Ya no quiero borrarlos',
    withdrawn: 'De acuerdo: conservamos tus datos',
  },
}
