/** By bytes, Álvaro comes after Zuriñe; in a language without the ñ, Ibáñez comes before Ibanz. */
export const NAMES_IN_ORDER = [
  'Álvaro',
  'ana',
  'Ibanz',
  'Ibáñez',
  'Íñigo',
  'Nuria',
  'Ñusta',
  'Óscar',
  'Zuriñe',
]
