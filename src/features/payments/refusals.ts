import { refusalsFrom } from '@/domain/refusal'

export const refusal = refusalsFrom({
  real_client: {
    text: 'La tienda está en pruebas y este cliente es de verdad: si los datos son los suyos, ponlos en su ficha',
  },
  not_found: { text: 'Remesa no encontrada' },
  execution_past: { text: 'El banco no puede pagar en un día que ya ha pasado', field: 'executeOn' },
  execution_far: { text: 'Elige un día de los próximos 60', field: 'executeOn' },
  paid_in_future: {
    text: 'La fecha no puede ser futura: confirma la remesa cuando el banco la haya pagado',
    field: 'paidOn',
  },
  paid_before_batch: { text: 'El banco no pudo pagar la remesa antes de que se creara', field: 'paidOn' },
  cancelled: { text: 'La remesa está cancelada: sus transferencias vuelven a estar pendientes' },
  unbankable_name: {
    text: 'El banco solo admite el titular de la cuenta en letras latinas: corrígelo en la valoración',
  },
  gone: {
    text: 'El fichero de esta remesa ya no se guarda, porque contenía datos personales que se han borrado',
  },
})
