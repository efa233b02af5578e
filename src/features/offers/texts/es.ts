import { formatLongDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { LooseEnd } from '@/domain/privacy'
import { garments } from '@/domain/text'
import type { RefusedGroup } from '@/domain/valuation/explanation'
import type { Filter, Milestone } from '@/domain/valuation/progress'
import type { Status } from '@/domain/valuation/state'

const statuses: Record<Status, string> = {
  pendiente: 'Pendiente de valorar',
  pendiente_valorar: 'Prendas recibidas',
  en_valoracion: 'En valoración',
  valorada_pendiente_aceptacion: 'Valorada (revísala y acéptala)',
  aceptada: 'Aceptada',
  rechazada_por_usuario: 'Rechazada por ti',
  rechazada: 'Sin prendas aceptadas',
  caducada: 'Oferta caducada',
}

const filters: Record<Filter, string> = {
  todos: 'Todas',
  pendiente: 'Pendientes de valorar',
  en_proceso: 'En proceso',
  valorada_pendiente_aceptacion: 'Por aceptar',
  necesita_decision: 'Necesitan tu decisión',
  aceptada: 'Aceptadas',
  rechazada_por_usuario: 'Rechazadas',
}

const milestones: Record<Milestone, string> = {
  received: 'Recibida',
  in_progress: 'En proceso',
  summary: 'Resumen listo',
  answer: 'Aceptada',
  paid: 'Pago realizado',
  rechazada_por_usuario: 'Rechazada',
  rechazada: 'Sin prendas aceptadas',
  caducada: 'Caducada sin respuesta',
  sin_cobro: 'Cerrada sin cobro',
}

/** One line under the amount that says where things stand. */
const stories: Record<Status, string> = {
  pendiente: 'Tenemos tu bolsa, y ya espera su turno.',
  pendiente_valorar: 'Ya hemos contado tus prendas, que esperan su turno.',
  en_valoracion: 'Estamos revisando tus prendas una a una.',
  valorada_pendiente_aceptacion: 'Es lo que te ofrecemos por las prendas aceptadas.',
  aceptada: 'Gracias por dar otra vida a esta ropa.',
  rechazada_por_usuario: 'Rechazaste esta oferta.',
  rechazada: 'Esta vez no hemos podido aceptar ninguna prenda. Gracias por traerlas.',
  caducada: 'La oferta caducó sin respuesta. Si aún te interesa, dínoslo en la tienda.',
}

const reasons: Record<RefusedGroup['reason'], string> = {
  stain: 'Con alguna mancha que no podemos quitar',
  wear: 'Con las señales de haberse disfrutado mucho',
  size: 'De una talla que no tenemos en la tienda',
  season: 'De otra temporada: nos encantará volver a verlas cuando llegue',
  surplus: 'En buen estado, pero ya tenemos muchas parecidas',
  other: 'Por otros motivos: pregúntanos y te los contamos',
}

type Credit = Record<'amountCents' | 'bonusCents', number>

export const texts = {
  statuses,
  filters,
  milestones,
  stories,
  paid: 'Pagada',
  needsDecision: 'Necesita tu decisión',
  underReview: 'En revisión (0 €)',
  deliveredOn: (day: string) => `Entregada el ${formatLongDay(day)}`,
  expectedOn: (day: string) => `Esperamos tener tu oferta hacia el ${formatLongDay(day)}.`,
  counts: {
    received: 'Recibidas',
    accepted: 'Aceptadas',
    unaccepted: 'No aceptadas',
    uncounted: 'Sin contar',
  },
  broken: 'Error al actualizar la valoración',
  list: {
    title: 'Tus valoraciones',
    filter: 'Filtrar por estado',
    received: (count: number) => (count === 1 ? '1 prenda recibida' : `${String(count)} prendas recibidas`),
    uncounted: 'Todavía sin contar',
    outcome: (accepted: number, unaccepted: number) =>
      `${String(accepted)}\u00a0${accepted === 1 ? 'aceptada' : 'aceptadas'} · ${String(unaccepted)}\u00a0no\u00a0${unaccepted === 1 ? 'aceptada' : 'aceptadas'}`,
    emptyTitle: 'Aún no tienes valoraciones',
    empty: 'Tráenos la ropa que se les ha quedado pequeña, sin cita, y aquí verás cómo avanza.',
    noMatch: 'No tienes ninguna valoración en este estado.',
    notFound: 'Valoración no encontrada',
    broken: 'Error al cargar los datos',
    detailBroken: 'Error al cargar la valoración',
    retry: 'Reintentar',
  },
  detail: {
    back: 'Tus valoraciones',
    amount: 'Importe',
    timeline: 'Seguimiento',
    awaitingAnswer: 'Tu respuesta',
    done: 'hecho',
    toCome: 'pendiente',
    privacy: 'Cómo tratamos tus datos',
  },
  link: {
    preview: { title: 'Tu valoración', description: 'Abre tu enlace privado para ver cómo va tu bolsa.' },
    greeting: (name: string) => `Hola, ${name}. Esta es tu bolsa:`,
    goneTitle: 'Este enlace ya no funciona',
    gone: 'Puede que esté incompleto, que lo hayamos cambiado por otro o que la valoración se cerrara hace más de 60 días.',
    contact: 'Hablar con la tienda',
    account: 'Entrar en mi cuenta',
  },
  breakdown: {
    title: 'Prenda a prenda',
    accepted: (count: number) => `Aceptamos ${garments(count)}`,
    refused: (count: number) => `No podemos aceptar ${garments(count)}`,
    reason: (reason: RefusedGroup['reason'], all: RefusedGroup[]) =>
      all.every((group) => group.reason === 'other')
        ? 'Esta vez no encajan en la tienda: pregúntanos y te contamos por qué'
        : reasons[reason],
    sum: (accepted: number, unaccepted: number) =>
      unaccepted > 0
        ? `${String(accepted)} + ${String(unaccepted)} = las ${garments(accepted + unaccepted)} que trajiste.`
        : 'Hemos aceptado todo lo que trajiste.',
    how: 'Cada importe es una parte del precio de segunda mano al que esperamos vender esas prendas.',
  },
  answer: {
    title: '¿Aceptas la oferta?',
    offer: (cents: number, count: number) =>
      // An imported offer may come without its count.
      count > 0 ? `${formatEuros(cents)} por ${garments(count)}` : formatEuros(cents),
    explanation: (day: string) =>
      `Puedes responder hasta el ${formatLongDay(day)}. Si la aceptas, a continuación eliges cómo cobrar.`,
    late: 'El plazo ha terminado, pero aún puedes responder. Si la aceptas, a continuación eliges cómo cobrar.',
    accept: 'Aceptar valoración',
    reject: 'Rechazar',
    accepted: 'Valoración aceptada correctamente',
    rejected: 'Valoración rechazada. Puedes recoger tu ropa en la tienda.',
    confirmTitle: '¿Rechazar la oferta?',
    confirmText: 'No te pagaremos nada y te guardaremos toda la bolsa para que vengas a por ella.',
    confirm: 'Sí, rechazar',
    cancel: 'Volver',
  },
  leftovers: {
    title: 'Prendas no aceptadas',
    wholeBagTitle: 'Tu ropa',
    waiting: (count: number | null) =>
      `Tenemos ${count === null ? 'tu bolsa' : `${garments(count)} para devolverte`} en la tienda.`,
    question: '¿Qué prefieres?',
    options: {
      recoger: { label: 'Recogerlas', detail: 'Te las guardamos en la tienda.' },
      reciclar: { label: 'Reciclarlas', detail: 'Nos encargamos de llevarlas a reciclar.' },
    },
    chosen: {
      recoger: 'Te guardamos las prendas para que las recojas en la tienda.',
      reciclar: 'Gracias. Nos encargamos de reciclar las prendas.',
    },
    saved: { recoger: 'Anotado: las recogerás en la tienda', reciclar: 'Anotado: las reciclaremos' },
    deadline: (day: string) =>
      `Puedes pasar a por ellas hasta el ${formatLongDay(day)}. Después podríamos reciclarlas.`,
    late: (day: string) =>
      `El plazo terminó el ${formatLongDay(day)}, pero aún las tenemos. Si las quieres, ven cuanto antes.`,
    change: 'Cambiar de idea',
    returned: (count: number | null) => `Ya has recogido ${count === null ? 'tu bolsa' : garments(count)}.`,
    recycled: (count: number | null) => `Hemos reciclado ${count === null ? 'tu bolsa' : garments(count)}.`,
  },
  credit: {
    offered: (cents: number, { amountCents }: Credit) =>
      `Puedes cobrar ${formatEuros(cents)}, o ${formatEuros(amountCents)} en vale para gastar en la tienda.`,
    label: ({ amountCents }: Credit) => `Vale de la tienda: ${formatEuros(amountCents)}`,
    detail: ({ amountCents, bonusCents }: Credit) =>
      bonusCents > 0
        ? `En lugar de ${formatEuros(amountCents - bonusCents)}. Lo tienes al momento y no caduca.`
        : 'Lo tienes al momento y no caduca.',
    confirmTitle: '¿Cobrar en vale?',
    confirmText: ({ amountCents, bonusCents }: Credit) =>
      `Tendrás ahora mismo ${formatEuros(amountCents)} para gastar en la tienda, en lugar de cobrar ${formatEuros(amountCents - bonusCents)} en dinero. El vale no caduca, pero no se cambia por dinero.`,
    confirm: 'Sí, quiero el vale',
    done: 'Ya tienes tu vale',
    given: ({ amountCents }: Credit) =>
      `Esta bolsa sumó ${formatEuros(amountCents)} a tu vale. Para gastarlo, dinos tu nombre o tu teléfono al pagar en la tienda.`,
    balance: 'Ver mi saldo',
  },
  payment: {
    title: 'Forma de pago',
    unchosen: 'Sin elegir. ¿Cómo quieres cobrar?',
    options: {
      efectivo: { label: 'Efectivo en tienda', detail: 'Pasa a cobrar cuando quieras.' },
      transferencia: { label: 'Transferencia bancaria', detail: 'Te lo ingresamos en tu cuenta.' },
      vale: { label: 'Vale de la tienda' },
    },
    noCash: 'La ley no permite pagar en efectivo 1.000 € o más.',
    chosen: {
      efectivo: 'Forma de pago seleccionada: efectivo en tienda',
      transferencia: 'Forma de pago seleccionada: transferencia',
    },
    iban: 'IBAN',
    ibanHint: 'ES y 22 dígitos, con espacios o sin ellos.',
    holder: 'Titular de la cuenta',
    holderHint: 'Nombre y apellidos, tal como figuran en el banco.',
    save: 'Guardar IBAN',
    saved: 'IBAN guardado correctamente',
    change: 'Cambiar de cuenta',
    reuse: (iban: string) => `Usar mi cuenta ${iban}`,
    orAnother: 'O escribe otra:',
    noHolder: 'Tenemos tu IBAN, pero nos falta el titular de la cuenta.',
    returned: (iban: string) =>
      `El banco nos ha devuelto una transferencia a tu cuenta ${iban}, así que no podemos pagarte en ella. Danos otra o, si crees que es un error, dínoslo en la tienda.`,
    pending: 'Pago pendiente',
    onItsWay: 'La transferencia está en camino.',
    paidOn: (day: string) => `Pago realizado el ${formatLongDay(day)}`,
    writtenOff:
      'Cerramos este pago porque no llegó a cobrarse. Si aún quieres cobrarlo, dínoslo en la tienda.',
  },
}

const LOOSE_ENDS: Record<LooseEnd, string> = {
  valuing: 'aún la estamos valorando',
  answer: 'falta tu respuesta a la oferta',
  payment: 'falta que te paguemos',
  transfer: 'esperamos por si el banco nos devuelve tu transferencia',
  clothes: 'quedan prendas tuyas en la tienda',
}

export function erasureWait(ends: LooseEnd[], until: string | null): string {
  const missing = ends.map((end) => LOOSE_ENDS[end]).join(' y ')
  return until ? `${missing}. Esa espera acaba el ${formatLongDay(until)}.` : `${missing}.`
}
