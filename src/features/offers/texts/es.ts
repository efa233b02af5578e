import { type Day, formatLongDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { LooseEnd } from '@/domain/privacy'
import { counted, garments } from '@/domain/text'
import type { RefusedGroup } from '@/domain/valuation/explanation'
import { PRACTICE_NOTICE } from '@/domain/valuation/practice'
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

const looseEnds: Record<LooseEnd, string> = {
  valuing: 'aún la estamos valorando',
  answer: 'falta tu respuesta a la oferta',
  payment: 'falta que te paguemos',
  transfer: 'esperamos por si el banco nos devuelve tu transferencia',
  clothes: 'quedan prendas tuyas en la tienda',
}

type OnDay = Record<'day', Day>
type Count = Record<'count', number>
type Cents = Record<'cents', number>
type Outcome = Record<'acceptedCount' | 'unacceptedCount', number>
type Credit = Record<'creditCents' | 'moneyCents', number>
type Iban = Record<'iban', string>

export const es = {
  statuses,
  filters,
  milestones,
  stories,
  paid: 'Pagada',
  needsDecision: 'Necesita tu decisión',
  underReview: 'En revisión (0 €)',
  practice: PRACTICE_NOTICE,
  longDay: ({ day }: OnDay) => formatLongDay(day),
  deliveredOn: ({ day }: OnDay) => `Entregada el ${formatLongDay(day)}`,
  expectedOn: ({ day }: OnDay) => `Esperamos tener tu oferta hacia el ${formatLongDay(day)}.`,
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
    received: ({ count }: Count) => counted(count, 'prenda recibida', 'prendas recibidas'),
    uncounted: 'Todavía sin contar',
    outcome: ({ acceptedCount: accepted, unacceptedCount: unaccepted }: Outcome) =>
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
    greeting: ({ name }: { name: string }) => `Hola, ${name}. Esta es tu bolsa:`,
    goneTitle: 'Este enlace ya no funciona',
    gone: 'Puede que esté incompleto, que lo hayamos cambiado por otro o que la valoración se cerrara hace más de 60 días.',
    contact: 'Hablar con la tienda',
    account: 'Entrar en mi cuenta',
  },
  breakdown: {
    title: 'Prenda a prenda',
    accepted: ({ count }: Count) => `Aceptamos ${garments(count)}`,
    refused: ({ count }: Count) => `No podemos aceptar ${garments(count)}`,
    reasons,
    noReason: 'Esta vez no encajan en la tienda: pregúntanos y te contamos por qué',
    sum: ({ acceptedCount: accepted, unacceptedCount: unaccepted }: Outcome) =>
      unaccepted > 0
        ? `${String(accepted)} + ${String(unaccepted)} = las ${garments(accepted + unaccepted)} que trajiste.`
        : 'Hemos aceptado todo lo que trajiste.',
    how: 'Cada importe es una parte del precio de segunda mano al que esperamos vender esas prendas.',
  },
  answer: {
    title: '¿Aceptas la oferta?',
    offer: ({ cents, count }: Cents & Count) =>
      // An imported offer may come without its count.
      count > 0 ? `${formatEuros(cents)} por ${garments(count)}` : formatEuros(cents),
    explanation: ({ day }: OnDay) =>
      `Puedes responder hasta el ${formatLongDay(day)}. Si la aceptas, a continuación eliges cómo cobrar.`,
    late: 'El plazo ha terminado, pero aún puedes responder. Si la aceptas, a continuación eliges cómo cobrar.',
    buttons: {
      accept: 'Aceptar valoración',
      reject: 'Rechazar',
      accepted: 'Valoración aceptada correctamente',
      rejected: 'Valoración rechazada. Puedes recoger tu ropa en la tienda.',
      confirmTitle: '¿Rechazar la oferta?',
      confirmText: 'No te pagaremos nada y te guardaremos toda la bolsa para que vengas a por ella.',
      confirm: 'Sí, rechazar',
      cancel: 'Volver',
    },
  },
  leftovers: {
    title: 'Prendas no aceptadas',
    wholeBagTitle: 'Tu ropa',
    waiting: ({ count }: Count) => `Tenemos ${garments(count)} para devolverte en la tienda.`,
    buttons: {
      question: '¿Qué prefieres?',
      change: 'Cambiar de idea',
      options: {
        recoger: { label: 'Recogerlas', detail: 'Te las guardamos en la tienda.' },
        reciclar: { label: 'Reciclarlas', detail: 'Nos encargamos de llevarlas a reciclar.' },
      },
      chosen: {
        recoger: 'Te guardamos las prendas para que las recojas en la tienda.',
        reciclar: 'Gracias. Nos encargamos de reciclar las prendas.',
      },
      saved: { recoger: 'Anotado: las recogerás en la tienda', reciclar: 'Anotado: las reciclaremos' },
    },
    deadline: ({ day }: OnDay) =>
      `Puedes pasar a por ellas hasta el ${formatLongDay(day)}. Después podríamos reciclarlas.`,
    late: ({ day }: OnDay) =>
      `El plazo terminó el ${formatLongDay(day)}, pero aún las tenemos. Si las quieres, ven cuanto antes.`,
    returned: ({ count }: Count) => `Ya has recogido ${garments(count)}.`,
    recycled: ({ count }: Count) => `Hemos reciclado ${garments(count)}.`,
    uncounted: {
      waiting: 'Tenemos tu bolsa en la tienda.',
      returned: 'Ya has recogido tu bolsa.',
      recycled: 'Hemos reciclado tu bolsa.',
    },
  },
  credit: {
    offered: ({ creditCents, moneyCents }: Credit) =>
      `Puedes cobrar ${formatEuros(moneyCents)}, o ${formatEuros(creditCents)} en vale para gastar en la tienda.`,
    label: ({ creditCents }: Credit) => `Vale de la tienda: ${formatEuros(creditCents)}`,
    detail: ({ creditCents, moneyCents }: Credit) =>
      creditCents > moneyCents
        ? `En lugar de ${formatEuros(moneyCents)}. Lo tienes al momento y no caduca.`
        : 'Lo tienes al momento y no caduca.',
    confirmText: ({ creditCents, moneyCents }: Credit) =>
      `Tendrás ahora mismo ${formatEuros(creditCents)} para gastar en la tienda, en lugar de cobrar ${formatEuros(moneyCents)} en dinero. El vale no caduca, pero no se cambia por dinero.`,
    buttons: {
      confirmTitle: '¿Cobrar en vale?',
      confirm: 'Sí, quiero el vale',
      cancel: 'Volver',
      done: 'Ya tienes tu vale',
    },
    given: ({ creditCents }: Credit) =>
      `Esta bolsa sumó ${formatEuros(creditCents)} a tu vale. Para gastarlo, dinos tu nombre o tu teléfono al pagar en la tienda.`,
    balance: 'Ver mi saldo',
  },
  payment: {
    choices: {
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
      orAnother: 'O escribe otra:',
      noHolder: 'Tenemos tu IBAN, pero nos falta el titular de la cuenta.',
    },
    reuse: ({ iban }: Iban) => `Usar mi cuenta ${iban}`,
    returned: ({ iban }: Iban) =>
      `El banco nos ha devuelto una transferencia a tu cuenta ${iban}, así que no podemos pagarte en ella. Danos otra o, si crees que es un error, dínoslo en la tienda.`,
    pending: 'Pago pendiente',
    onItsWay: 'La transferencia está en camino.',
    paidOn: ({ day }: OnDay) => `Pago realizado el ${formatLongDay(day)}`,
    writtenOff:
      'Cerramos este pago porque no llegó a cobrarse. Si aún quieres cobrarlo, dínoslo en la tienda.',
  },
  plain: {
    question: '¿Cómo quieres cobrar?',
    noMethod: 'Elige cómo quieres cobrar',
    noChoice: 'Elige qué hacemos con las prendas',
    forTransfer: 'Solo si cobras por transferencia:',
    savedAccount: ({ iban }: Iban) => `Te lo ingresaremos en tu cuenta ${iban}.`,
    save: 'Guardar forma de pago',
    saveLeftovers: 'Guardar mi elección',
  },
  erasure: {
    looseEnds,
    until: ({ day }: OnDay) => `Esa espera acaba el ${formatLongDay(day)}.`,
  },
}
