import type { Localized } from '@/domain/locale'
import { KEPT } from '@/domain/privacy'

const DAYS = String(KEPT.returnDays)

const es = {
  subject: 'Vamos a borrar tus datos',
  paragraphs: [
    `Hemos recibido tu petición. Todavía tienes alguna valoración en curso, saldo en tu vale o una transferencia reciente: borraremos tus datos cuando no quede nada pendiente y hayan pasado ${DAYS} días desde la última transferencia, por si el banco la devuelve.`,
    'Cuando lo hagamos no te escribiremos, porque ya no tendremos tu dirección. Si no lo has pedido tú o cambias de idea, dínoslo antes.',
  ],
  button: 'Ver o retirar la petición',
}

const eu: typeof es = {
  subject: 'Zure datuak ezabatuko ditugu',
  paragraphs: [
    `Jaso dugu zure eskaera. Oraindik balorazioren bat duzu bidean, saldoa balean edo duela gutxiko transferentzia bat. Zure datuak ezabatuko ditugu ezer egiteke geratzen ez denean eta azken transferentziatik ${DAYS} egun igaro direnean, bankuak transferentzia itzul baitezake.`,
    'Ezabatzen ditugunean ez dizugu idatziko, ez baitugu zure helbiderik izango. Zuk eskatu ez baduzu edo iritziz aldatzen baduzu, esaguzu lehenago.',
  ],
  button: 'Ikusi edo kendu eskaera',
}

export const erasureLetter: Localized<typeof es> = { es, eu }
