/** On whatever of a practice valuation could end up in a family's hands. */
export const PRACTICE_NOTICE = 'Tienda en pruebas: esta valoración es de práctica y no tiene valor.'
