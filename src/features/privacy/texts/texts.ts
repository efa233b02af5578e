import { basqueDay } from '@/domain/basque'
import { type Day, formatLongDay } from '@/domain/days'
import type { Localized } from '@/domain/locale'
import { KEPT } from '@/domain/privacy'

const RETURN_WAIT = `${String(KEPT.returnDays)} días desde la última transferencia`

const es = {
  refusals: {
    not_found: 'Esos datos ya no existen',
    no_password: 'Escribe tu contraseña',
    wrong_password: 'La contraseña no es correcta',
  },
  download: {
    title: 'Descarga tus datos',
    lead: 'Una copia de lo que guardamos sobre ti: tu cuenta, tu ficha, tus valoraciones, tus pagos y tus mensajes.',
    pdf: 'Descargar en PDF',
    json: 'Descargar en JSON',
    hint: 'El PDF es para leerlo. El JSON lleva lo mismo, en un formato que entienden otros programas.',
    policy: 'Cómo tratamos tus datos',
    broken: 'No se pudieron preparar los datos. Vuelve a intentarlo en un momento',
  },
  erasure: {
    title: 'Borra tus datos',
    lead: 'Borramos tu cuenta, tus datos de contacto, tu cuenta bancaria y tus mensajes. De tus valoraciones solo quedan las prendas y los importes, sin tu nombre.',
    kept: `La ley nos obliga a guardar los documentos de compra ${String(KEPT.documentYears)} años. Quedan bloqueados, solo para nuestra contabilidad, y después también les quitamos tus datos.`,
    accountOnly:
      'Borramos tu cuenta y tus mensajes. Si nos has traído ropa y no ves aquí tus valoraciones, pídenos en la tienda que borremos también tu ficha.',
    staff: 'Esta cuenta es del personal de la tienda. Para borrarla, antes hay que quitarla del personal.',
    atOnce: 'Los borramos ahora mismo y no se puede deshacer. Si quieres una copia, descárgala antes.',
    later: `Aún tienes alguna valoración en curso, saldo en tu vale o una transferencia reciente. Los borraremos cuando no quede nada pendiente y hayan pasado ${RETURN_WAIT}, por si el banco la devuelve. Hasta entonces puedes echarte atrás.`,
    asking: {
      ask: 'Borrar mis datos',
      question: '¿Borrar tus datos?',
      password: 'Tu contraseña',
      confirm: 'Sí, borrar mis datos',
      cancel: 'Volver',
      asked: 'Anotado: borraremos tus datos cuando no quede nada pendiente',
    },
    done: 'Hemos borrado tu cuenta y tus datos',
    broken: 'No se pudo guardar tu petición. Vuelve a intentarlo en un momento',
    waitingTitle: 'Vamos a borrar tus datos',
    waiting: ({ day }: { day: Day }) =>
      `Nos lo pediste el ${formatLongDay(day)}. Lo haremos al día siguiente de cerrarse lo que queda:`,
    tonight: ({ day }: { day: Day }) =>
      `Nos lo pediste el ${formatLongDay(day)}. Ya no queda nada pendiente, así que lo haremos esta noche como muy tarde.`,
    withdraw: 'Ya no quiero borrarlos',
    withdrawn: 'De acuerdo: conservamos tus datos',
  },
}

const eu: typeof es = {
  refusals: {
    not_found: 'Datu horiek jada ez dira existitzen',
    no_password: 'Idatzi zure pasahitza',
    wrong_password: 'Pasahitza ez da zuzena',
  },
  download: {
    title: 'Deskargatu zure datuak',
    lead: 'Zuri buruz gordetzen dugunaren kopia bat: zure kontua, fitxa, balorazioak, ordainketak eta mezuak.',
    pdf: 'Deskargatu PDFa',
    json: 'Deskargatu JSONa',
    hint: 'PDFa irakurtzeko da. JSONak gauza bera dakar, beste programa batzuek ulertzen duten formatuan.',
    policy: 'Nola tratatzen ditugun zure datuak',
    broken: 'Ezin izan dira datuak prestatu. Saiatu berriro pixka bat barru',
  },
  erasure: {
    title: 'Ezabatu zure datuak',
    lead: 'Zure kontua, harremanetarako datuak, banku-kontua eta mezuak ezabatuko ditugu. Zure balorazioetatik jantziak eta zenbatekoak baino ez dira geratuko, zure izenik gabe.',
    kept: `Legeak erosketa-agiriak ${String(KEPT.documentYears)} urtez gordetzera behartzen gaitu. Blokeatuta geratzen dira, gure kontabilitaterako soilik, eta gero haietatik ere kentzen ditugu zure datuak.`,
    accountOnly:
      'Zure kontua eta mezuak ezabatuko ditugu. Arropa ekarri badiguzu eta hemen zure balorazioak ikusten ez badituzu, eskatu dendan zure fitxa ere ezabatzeko.',
    staff: 'Kontu hau dendako langile batena da. Ezabatzeko, lehenik langileen artetik kendu behar da.',
    atOnce:
      'Oraintxe bertan ezabatuko ditugu, eta ezin da desegin. Kopia bat nahi baduzu, deskargatu lehenago.',
    later: `Oraindik balorazioren bat duzu bidean, saldoa balean edo duela gutxiko transferentzia bat. Ezer egiteke geratzen ez denean eta azken transferentziatik ${String(KEPT.returnDays)} egun igaro direnean ezabatuko ditugu zure datuak, bankuak transferentzia itzul baitezake. Ordura arte atzera egin dezakezu.`,
    asking: {
      ask: 'Ezabatu nire datuak',
      question: 'Zure datuak ezabatu nahi dituzu?',
      password: 'Zure pasahitza',
      confirm: 'Bai, ezabatu nire datuak',
      cancel: 'Itzuli',
      asked: 'Ados: zure datuak ezabatuko ditugu ezer egiteke geratzen ez denean',
    },
    done: 'Zure kontua eta datuak ezabatu ditugu',
    broken: 'Ezin izan da zure eskaera gorde. Saiatu berriro pixka bat barru',
    waitingTitle: 'Zure datuak ezabatuko ditugu',
    waiting: ({ day }) =>
      `${basqueDay(day, 'on')} eskatu zenigun. Geratzen dena itxi eta biharamunean egingo dugu:`,
    tonight: ({ day }) =>
      `${basqueDay(day, 'on')} eskatu zenigun. Ez da ezer egiteke geratzen; beraz, gaur gauean egingo dugu, beranduenez.`,
    withdraw: 'Jada ez ditut ezabatu nahi',
    withdrawn: 'Ados: zure datuak gordeko ditugu',
  },
}

export const privacyTexts: Localized<typeof es> = { es, eu }
