import type { Localized } from '@/domain/locale'

const es = {
  form: {
    name: 'Nombre',
    phone: 'Teléfono (opcional)',
    email: 'Email',
    message: 'Mensaje',
    trap: 'Deja este campo en blanco',
    send: 'Enviar mensaje',
    sending: 'Enviando…',
    about: 'Hola, me interesa la prenda {reference}. ¿Sigue disponible?',
    sent: {
      title: '¡Mensaje recibido!',
      text: 'Gracias por escribirnos. Te contestaremos lo antes posible.',
    },
  },
  privacy: {
    note: ({ controller }: { controller: string }) =>
      `${controller} usará tus datos solo para contestarte. Puedes consultarlos, corregirlos o pedir que se borren, como explica la`,
    link: 'política de privacidad',
  },
}

const eu: typeof es = {
  form: {
    name: 'Izena',
    phone: 'Telefonoa (aukerakoa)',
    email: 'Helbide elektronikoa',
    message: 'Mezua',
    trap: 'Utzi eremu hau hutsik',
    send: 'Bidali mezua',
    sending: 'Bidaltzen…',
    about: 'Kaixo! {reference} jantzia interesatzen zait. Salgai dago oraindik?',
    sent: {
      title: 'Mezua jaso dugu!',
      text: 'Eskerrik asko idazteagatik. Ahalik eta lasterren erantzungo dizugu.',
    },
  },
  privacy: {
    note: ({ controller }) =>
      `Zure datuen arduradunak (${controller}) zuri erantzuteko baino ez ditu erabiliko. Datuak ikusi eta zuzen ditzakezu, edo ezabatzeko eskatu. Xehetasunak hemen:`,
    link: 'pribatutasun-politika',
  },
}

export const contactTexts: Localized<typeof es> = { es, eu }
