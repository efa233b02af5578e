/** Few products are named in Basque, so the words for garments and colours also look for their Spanish. Folded. */
const SPANISH: Record<string, string[]> = {
  adurzapi: ['babero'],
  alkandora: ['camisa'],
  atorra: ['camisa'],
  bainujantzi: ['banador'],
  beroki: ['abrigo'],
  body: ['body'],
  buzo: ['buzo'],
  elastiko: ['camiseta'],
  eskularru: ['guante', 'manopla'],
  galtza: ['pantalon'],
  galtzerdi: ['calcetin', 'leotardo'],
  gona: ['falda'],
  jaka: ['chaqueta', 'cazadora'],
  jertse: ['jersey'],
  kamiseta: ['camiseta'],
  konjunto: ['conjunto'],
  mozorro: ['disfraz'],
  pelele: ['pelele'],
  peto: ['peto'],
  praka: ['pantalon'],
  soineko: ['vestido'],
  txaleko: ['chaleco'],
  txandal: ['chandal'],
  txano: ['gorro'],

  arrosa: ['rosa'],
  beltz: ['negro', 'negra'],
  berde: ['verde'],
  gorri: ['rojo', 'roja'],
  hori: ['amarillo', 'amarilla'],
  urdin: ['azul'],
  zuri: ['blanco', 'blanca'],
}

/**
 * A word bare, with its article and in the plural, whichever case it was typed in. They are whole words, because
 * the stem of «galtzak» (trousers) also begins «galtzerdiak» (socks).
 */
export function basqueForms(word: string): string[] {
  const stem = /^(.{3,}?)(?:ak?|(?:ar)?ekin|r?ik)$/.exec(word)?.[1] ?? word
  const bare = stem.replace(/a$/, '')
  return [bare, `${bare}a`, `${bare}ak`]
}

export function inSpanish(forms: string[]): string[] {
  return Object.entries(SPANISH).flatMap(([basque, spanish]) => (forms.includes(basque) ? spanish : []))
}
