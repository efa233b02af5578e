/** How long things are kept. The privacy page's starting text is written from these. */
export const KEPT = {
  /** The purchase documents of an erased client. */
  documentYears: 6,
  messageMonths: 12,
  mailDays: 90,
  unconfirmedAccountDays: 30,
  finishedJobDays: 30,
}

export const ERASURE_ASKERS = ['family', 'staff'] as const
export type ErasureAsker = (typeof ERASURE_ASKERS)[number]

/** What stands in the place of an erased client's name. */
export const ERASED_NAME = 'Cliente borrado'

export const ERASED_CLIENT = {
  text: 'Los datos de este cliente se han borrado, y su ficha ya no se puede usar. Si vuelve, créale una nueva',
  field: 'client',
}
