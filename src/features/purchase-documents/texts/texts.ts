import type { Localized } from '@/domain/locale'

const es = {
  notFound: 'Documento no encontrado',
  broken: 'No se pudo preparar el PDF',
  card: {
    title: 'Documento de compra',
    lead: 'Lo que te compramos y lo que te pagamos por cada prenda.',
    open: ({ name }: { name: string }) => `Descargar ${name} (PDF)`,
    voided: 'Anulado',
  },
  nif: {
    title: 'Tu NIF',
    lead: 'Es opcional. Sale en el documento de compra que emitimos cada vez que te pagamos; los ya emitidos no cambian.',
    label: 'DNI o NIE',
    submit: 'Guardar NIF',
    done: 'NIF guardado',
    broken: 'No se pudo guardar el NIF',
    notFound: 'Tu cuenta ya no tiene esa ficha de cliente: recarga la página',
  },
}

const eu: typeof es = {
  notFound: 'Ez da agiria aurkitu',
  broken: 'Ezin izan da PDFa prestatu',
  card: {
    title: 'Erosketa-agiria',
    lead: 'Zer erosi dizugun eta zenbat ordaindu dizugun jantzi bakoitzeko. Agiria gaztelaniaz dago.',
    open: ({ name }) => `Deskargatu ${name} (PDF)`,
    voided: 'Baliogabetuta',
  },
  nif: {
    title: 'Zure IFZa',
    lead: 'Aukerakoa da. Ordaintzen dizugun bakoitzean egiten dugun erosketa-agirian agertzen da; lehendik egindakoak ez dira aldatzen.',
    label: 'NAN edo AIZ',
    submit: 'Gorde IFZa',
    done: 'IFZa gorde da',
    broken: 'Ezin izan da IFZa gorde',
    notFound: 'Zure kontuak jada ez du bezero-fitxa hori: kargatu orria berriro',
  },
}

export const documentTexts: Localized<typeof es> = { es, eu }
