import type { RefusalTable } from '../refusal'

/** Every reason for which the lifecycle says no. */
export const OBSTACLES = {
  staff_only: { text: 'Solo el personal de la tienda puede hacer esto' },
  admin_only: { text: 'Esto solo puede hacerlo una cuenta de administración' },
  erased: { text: 'Los datos de este cliente se han borrado, y sus valoraciones ya no se pueden cambiar' },
  wrong_state: { text: 'La valoración ha cambiado de estado y ya no admite esta acción' },
  locked: { text: 'La valoración ya está enviada o cerrada: corrige la oferta o reábrela para cambiarla' },
  stale: { text: 'La valoración ha cambiado mientras la mirabas. Revísala y vuelve a intentarlo' },
  stale_offer: { text: 'La tienda ha corregido la oferta. Revisa la nueva antes de responder' },
  not_awaiting_answer: { text: 'Esta oferta ya no espera respuesta: mira su estado actual' },
  not_counted: { text: 'Introduce el número de prendas recibidas', field: 'receivedCount' },
  below_handed_over: {
    text: 'Las prendas recibidas no pueden ser menos que las que ya se han entregado o reciclado',
    field: 'receivedCount',
  },
  no_lines: { text: 'Añade al menos una línea antes de finalizar' },
  has_lines: { text: 'La valoración tiene líneas: elimínalas o envía la oferta' },
  too_many_lines: { text: 'Una valoración admite 500 líneas como máximo' },
  more_than_in_shop: {
    text: 'Las líneas suman más prendas que las recibidas que quedan en la tienda',
    field: 'receivedCount',
  },
  too_many_refused: {
    text: 'Los motivos suman más prendas que las no aceptadas: revisa los motivos o las prendas recibidas',
  },
  nothing_to_pay: {
    text: 'El pago al cliente es de 0,00 €: revisa las líneas o cierra sin prendas aceptadas',
  },
  imported: { text: 'Una valoración importada conserva sus importes y no se puede corregir' },
  still_in_time: { text: 'La familia todavía está en plazo para responder' },
  garments_gone: {
    text: 'Las prendas de la oferta ya no están en la tienda. Si su salida se anotó por error, deshazla',
  },
  paid: { text: 'La valoración ya está pagada' },
  ever_paid: { text: 'Una valoración que se ha pagado alguna vez debe conservarse seis años' },
  in_bank_batch: { text: 'La transferencia ya está en una remesa para el banco' },
  not_a_transfer: { text: 'La familia no ha elegido cobrar por transferencia' },
  nothing_to_transfer: { text: 'Un banco no admite transferencias de 0,00 €' },
  written_off: { text: 'La valoración está cerrada sin cobro' },
  no_method: { text: 'Elige antes la forma de pago', field: 'method' },
  no_credit: { text: 'Esta oferta se envió sin la opción del vale', field: 'method' },
  no_account: { text: 'Falta el IBAN de la cuenta', field: 'iban' },
  no_holder: { text: 'Falta el titular de la cuenta', field: 'accountHolder' },
  returned_iban: {
    text: 'El banco devolvió una transferencia a este IBAN: hace falta otra cuenta',
    field: 'iban',
  },
  outside_eea: {
    text: 'La cuenta es de fuera del Espacio Económico Europeo y el banco pide la dirección del titular: haz esa transferencia a mano',
  },
  cash_limit: { text: 'La ley no permite pagar en efectivo 1.000 € o más', field: 'method' },
  shelf_empty: { text: 'No queda ninguna prenda por devolver' },
  more_than_on_shelf: { text: 'No quedan tantas prendas por devolver', field: 'count' },
  more_than_handed_over: { text: 'No han salido tantas prendas', field: 'count' },
  no_leave_to_recycle: { text: 'Solo se recicla si la familia lo elige o ha pasado el plazo de recogida' },
  nothing_to_tell: { text: 'No queda nada de lo que avisar a esta familia' },
} satisfies RefusalTable<string>

export type Obstacle = keyof typeof OBSTACLES
