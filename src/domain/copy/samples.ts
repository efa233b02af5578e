import type { Localized } from '../locale'

const es = {
  labels: {
    BB2: 'Body bebé',
    PJ1: 'Pijama',
    PA1: 'Pantalón',
    CA1: 'Camiseta',
    VE2: 'Vestido',
    JE2: 'Jersey o chaqueta de punto',
    PE1: 'Peto o ranita',
    AB3: 'Abrigo de temporada',
  },
  names: {
    terraDungarees: 'Peto de pana teja',
    sageBodysuit: 'Body de rayas verde',
    honeyDress: 'Vestido de lunares mostaza',
    skyRomper: 'Pijama de estrellas',
    roseCardigan: 'Chaqueta de punto rosa',
    sageJumper: 'Jersey de grecas',
    honeyTrousers: 'Pantalón con rodilleras',
    roseBodysuit: 'Body de rayas rosa',
    skyDress: 'Vestido de lunares azul',
    honeyCardigan: 'Chaqueta de punto mostaza',
    sageDungarees: 'Peto verde',
    terraRomper: 'Pijama teja',
    skyJumper: 'Jersey azul',
    terraSocks: 'Calcetines de rayas',
  },
  descriptions: {
    terraDungarees: 'Pana fina, con tirantes regulables y automáticos en la entrepierna.',
    sageBodysuit: 'Algodón suave, con cuello cruzado para ponerlo sin pelea.',
    honeyDress: 'Con cuello bebé y forro de algodón.',
    skyRomper: 'Con pies y abertura delantera.',
  },
  notForSale: 'Prenda de ejemplo: no está a la venta.',
}

const eu: typeof es = {
  labels: {
    BB2: 'Haur-bodya',
    PJ1: 'Pijama',
    PA1: 'Galtzak',
    CA1: 'Kamiseta',
    VE2: 'Soinekoa',
    JE2: 'Jertsea edo puntuzko jaka',
    PE1: 'Petoa edo ranita',
    AB3: 'Denboraldiko berokia',
  },
  names: {
    terraDungarees: 'Teila koloreko panazko petoa',
    sageBodysuit: 'Body berde marraduna',
    honeyDress: 'Mostaza koloreko soineko tantoduna',
    skyRomper: 'Pijama izarduna',
    roseCardigan: 'Puntuzko jaka arrosa',
    sageJumper: 'Jertse grekaduna',
    honeyTrousers: 'Galtza belaunekodunak',
    roseBodysuit: 'Body arrosa marraduna',
    skyDress: 'Soineko urdin tantoduna',
    honeyCardigan: 'Mostaza koloreko puntuzko jaka',
    sageDungarees: 'Peto berdea',
    terraRomper: 'Teila koloreko pijama',
    skyJumper: 'Jertse urdina',
    terraSocks: 'Galtzerdi marradunak',
  },
  descriptions: {
    terraDungarees: 'Pana fina, tirante doigarriekin eta hankartean automatikoekin.',
    sageBodysuit: 'Kotoi leuna, lepo gurutzatuarekin, borrokarik gabe janzteko.',
    honeyDress: 'Lepo biribilarekin eta kotoizko forruarekin.',
    skyRomper: 'Oinekin eta aurreko irekidurarekin.',
  },
  notForSale: 'Adibidezko jantzia: ez dago salgai.',
}

/** The sample codes and products. */
export const sampleCopy: Localized<typeof es> = { es, eu }
