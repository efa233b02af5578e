import { basqueDay, basqueOpeningCount } from '@/domain/basque'
import { formatEuros } from '@/domain/money'

import type { es } from './es'

const opening = (count: number): string => basqueOpeningCount(count, 'jantzi')

export const eu: typeof es = {
  statuses: {
    pendiente: 'Baloratzeko zain',
    pendiente_valorar: 'Jantziak jasota',
    en_valoracion: 'Baloratzen',
    valorada_pendiente_aceptacion: 'Baloratuta (begiratu eta onartu)',
    aceptada: 'Onartuta',
    rechazada_por_usuario: 'Zuk baztertua',
    rechazada: 'Jantzirik onartu gabe',
    caducada: 'Eskaintza iraungita',
  },
  filters: {
    todos: 'Guztiak',
    pendiente: 'Baloratzeko zain',
    en_proceso: 'Prozesuan',
    valorada_pendiente_aceptacion: 'Onartzeke',
    necesita_decision: 'Zure erabakiaren zain',
    aceptada: 'Onartuak',
    rechazada_por_usuario: 'Baztertuak',
  },
  milestones: {
    received: 'Jasota',
    in_progress: 'Prozesuan',
    summary: 'Laburpena prest',
    answer: 'Onartuta',
    paid: 'Ordainduta',
    rechazada_por_usuario: 'Baztertuta',
    rechazada: 'Jantzirik onartu gabe',
    caducada: 'Erantzunik gabe iraungita',
    sin_cobro: 'Kobratu gabe itxita',
  },
  stories: {
    pendiente: 'Zure poltsa gurekin dago, bere txandaren zain.',
    pendiente_valorar: 'Zure jantziak zenbatu ditugu, eta beren txandaren zain daude.',
    en_valoracion: 'Zure jantziak banan-banan aztertzen ari gara.',
    valorada_pendiente_aceptacion: 'Hau eskaintzen dizugu onartutako jantziengatik.',
    aceptada: 'Eskerrik asko arropa honi beste bizitza bat emateagatik.',
    rechazada_por_usuario: 'Eskaintza hau baztertu zenuen.',
    rechazada: 'Oraingoan ezin izan dugu jantzirik onartu. Eskerrik asko ekartzeagatik.',
    caducada: 'Eskaintza erantzunik gabe iraungi zen. Oraindik interesatzen bazaizu, esaguzu dendan.',
  },
  paid: 'Ordainduta',
  needsDecision: 'Zure erabakiaren zain',
  underReview: 'Aztertzen (0 €)',
  practice: 'Denda probetan dago: balorazio hau probakoa da, eta ez du baliorik.',
  longDay: ({ day }) => basqueDay(day),
  deliveredOn: ({ day }) => `${basqueDay(day, 'on')} ekarria`,
  expectedOn: ({ day }) =>
    `Zure eskaintza ${basqueDay(day, 'to')}ko prest izatea espero dugu, gutxi gorabehera.`,
  counts: {
    received: 'Jasoak',
    accepted: 'Onartuak',
    unaccepted: 'Onartu gabeak',
    uncounted: 'Zenbatu gabe',
  },
  broken: 'Ezin izan da balorazioa eguneratu',
  list: {
    title: 'Zure balorazioak',
    filter: 'Iragazi egoeraren arabera',
    received: ({ count }) => `${opening(count)} jasota`,
    uncounted: 'Oraindik zenbatu gabe',
    outcome: ({ acceptedCount, unacceptedCount }) =>
      `${String(acceptedCount)}\u00a0onartuta · ${String(unacceptedCount)}\u00a0onartu\u00a0gabe`,
    emptyTitle: 'Oraindik ez duzu baloraziorik',
    empty: 'Ekarri txiki geratu zaien arropa, hitzordurik gabe, eta hemen ikusiko duzu nola doan.',
    noMatch: 'Ez duzu baloraziorik egoera honetan.',
    notFound: 'Ez da balorazioa aurkitu',
    broken: 'Ezin izan dira datuak kargatu',
    detailBroken: 'Ezin izan da balorazioa kargatu',
    retry: 'Saiatu berriro',
  },
  detail: {
    back: 'Zure balorazioak',
    amount: 'Zenbatekoa',
    timeline: 'Jarraipena',
    awaitingAnswer: 'Zure erantzuna',
    done: 'eginda',
    toCome: 'egiteke',
    privacy: 'Nola tratatzen ditugun zure datuak',
  },
  link: {
    preview: {
      title: 'Zure balorazioa',
      description: 'Ireki zure esteka pribatua, poltsa nola doan ikusteko.',
    },
    greeting: ({ name }) => `Kaixo, ${name}. Hau da zure poltsa:`,
    goneTitle: 'Esteka hau jada ez dabil',
    gone: 'Baliteke osorik ez egotea, beste batekin ordeztu izana edo balorazioa duela 60 egun baino gehiago itxi izana.',
    contact: 'Hitz egin dendarekin',
    account: 'Sartu nire kontuan',
  },
  breakdown: {
    title: 'Jantziz jantzi',
    accepted: ({ count }) => `${opening(count)} onartu ${count === 1 ? 'dugu' : 'ditugu'}`,
    refused: ({ count }) => `${opening(count)} ezin ${count === 1 ? 'dugu' : 'ditugu'} onartu`,
    reasons: {
      stain: 'Kendu ezin dugun orbanen batekin',
      wear: 'Gogotik erabili izanaren arrastoekin',
      size: 'Dendan ez dugun neurri batekoak',
      season: 'Beste denboraldi batekoak: gustura ikusiko ditugu berriro garaia iristean',
      surplus: 'Egoera onean, baina antzeko asko ditugu jada',
      other: 'Beste arrazoi batzuengatik: galdetu, eta azalduko dizkizugu',
    },
    noReason: 'Oraingoan ez dira dendarako egokiak: galdetu, eta esango dizugu zergatik',
    sum: ({ acceptedCount: accepted, unacceptedCount: unaccepted }) =>
      unaccepted > 0
        ? `${String(accepted)} + ${String(unaccepted)} = ekarri zenituen ${String(accepted + unaccepted)} jantziak.`
        : 'Ekarri zenuen guztia onartu dugu.',
    how: 'Jantzi horiek bigarren eskuko prezioan saltzea espero dugu, eta zenbateko bakoitza prezio horren zati bat da.',
  },
  answer: {
    title: 'Eskaintza onartzen duzu?',
    offer: ({ cents, count }) =>
      count > 0 ? `${opening(count)}: ${formatEuros(cents)}` : formatEuros(cents),
    explanation: ({ day }) =>
      `${basqueDay(day, 'to')} arte erantzun dezakezu. Onartzen baduzu, ondoren aukeratuko duzu nola kobratu.`,
    late: 'Epea amaitu da, baina oraindik erantzun dezakezu. Onartzen baduzu, ondoren aukeratuko duzu nola kobratu.',
    buttons: {
      accept: 'Onartu balorazioa',
      reject: 'Baztertu',
      accepted: 'Balorazioa onartu duzu',
      rejected: 'Balorazioa baztertu duzu. Zure arropa dendan jaso dezakezu.',
      confirmTitle: 'Eskaintza baztertu nahi duzu?',
      confirmText: 'Ez dizugu ezer ordainduko, eta poltsa osoa gordeko dizugu, bila etor zaitezen.',
      confirm: 'Bai, baztertu',
      cancel: 'Itzuli',
    },
  },
  leftovers: {
    title: 'Onartu gabeko jantziak',
    wholeBagTitle: 'Zure arropa',
    waiting: ({ count }) => `${opening(count)} ${count === 1 ? 'dugu' : 'ditugu'} dendan, zuri itzultzeko.`,
    buttons: {
      question: 'Zer nahiago duzu?',
      change: 'Iritziz aldatu',
      options: {
        recoger: { label: 'Jaso', detail: 'Dendan gordeko dizkizugu.' },
        reciclar: { label: 'Birziklatu', detail: 'Geuk eramango ditugu birziklatzera.' },
      },
      chosen: {
        recoger: 'Jantziak gordeko dizkizugu, dendan jaso ditzazun.',
        reciclar: 'Eskerrik asko. Geuk birziklatuko ditugu jantziak.',
      },
      saved: { recoger: 'Ados: dendan jasoko dituzu', reciclar: 'Ados: birziklatu egingo ditugu' },
    },
    deadline: ({ day }) =>
      `${basqueDay(day, 'to')} arte etor zaitezke haien bila. Gero, baliteke birziklatzea.`,
    late: ({ day }) =>
      `Epea ${basqueDay(day, 'on')} amaitu zen, baina oraindik baditugu. Nahi badituzu, etorri lehenbailehen.`,
    returned: ({ count }) => `${opening(count)} jaso ${count === 1 ? 'duzu' : 'dituzu'} jada.`,
    recycled: ({ count }) => `${opening(count)} birziklatu ${count === 1 ? 'dugu' : 'ditugu'}.`,
    uncounted: {
      waiting: 'Zure poltsa dendan dugu.',
      returned: 'Zure poltsa jaso duzu jada.',
      recycled: 'Zure poltsa birziklatu dugu.',
    },
  },
  credit: {
    offered: ({ creditCents, moneyCents }) =>
      `${formatEuros(moneyCents)} kobra ditzakezu dirutan, edo ${formatEuros(creditCents)} bale batean, dendan gastatzeko.`,
    label: ({ creditCents }) => `Dendako balea: ${formatEuros(creditCents)}`,
    detail: ({ creditCents, moneyCents }) =>
      creditCents > moneyCents
        ? `Dirutan ${formatEuros(moneyCents)} lirateke. Berehala izango duzu, eta ez da iraungitzen.`
        : 'Berehala izango duzu, eta ez da iraungitzen.',
    confirmText: ({ creditCents, moneyCents }) =>
      `Oraintxe bertan ${formatEuros(creditCents)} izango dituzu dendan gastatzeko, dirutan ${formatEuros(moneyCents)} kobratu beharrean. Balea ez da iraungitzen, baina ezin da diruz trukatu.`,
    buttons: {
      confirmTitle: 'Balean kobratu nahi duzu?',
      confirm: 'Bai, balea nahi dut',
      cancel: 'Itzuli',
      done: 'Prest duzu balea',
    },
    given: ({ creditCents }) =>
      `Poltsa honek ${formatEuros(creditCents)} gehitu zizkion zure baleari. Gastatzeko, esan zure izena edo telefonoa dendan ordaintzean.`,
    balance: 'Ikusi nire saldoa',
  },
  payment: {
    choices: {
      title: 'Ordainketa-modua',
      unchosen: 'Aukeratu gabe. Nola kobratu nahi duzu?',
      options: {
        efectivo: { label: 'Eskudirutan, dendan', detail: 'Etorri kobratzera nahi duzunean.' },
        transferencia: { label: 'Banku-transferentzia', detail: 'Zure kontuan sartuko dizugu.' },
        vale: { label: 'Dendako balea' },
      },
      noCash: 'Legeak ez du uzten 1.000 € edo gehiago eskudirutan ordaintzen.',
      chosen: {
        efectivo: 'Aukeratutako ordainketa-modua: eskudirutan, dendan',
        transferencia: 'Aukeratutako ordainketa-modua: transferentzia',
      },
      iban: 'IBAN',
      ibanHint: 'ES eta 22 digitu, zuriuneekin edo zuriunerik gabe.',
      holder: 'Kontuaren titularra',
      holderHint: 'Izen-abizenak, bankuan ageri diren bezala.',
      save: 'Gorde IBANa',
      saved: 'IBANa gorde da',
      change: 'Aldatu kontua',
      orAnother: 'Edo idatzi beste bat:',
      noHolder: 'Zure IBANa badugu, baina kontuaren titularra falta zaigu.',
    },
    reuse: ({ iban }) => `Erabili nire kontua: ${iban}`,
    returned: ({ iban }) =>
      `Bankuak zure ${iban} kontura egindako transferentzia bat itzuli digu; beraz, ezin dizugu hor ordaindu. Eman beste kontu bat edo, akatsa dela uste baduzu, esaguzu dendan.`,
    pending: 'Ordaintzeke',
    onItsWay: 'Transferentzia bidean da.',
    paidOn: ({ day }) => `${basqueDay(day, 'on')} ordaindua`,
    writtenOff:
      'Ordainketa hau itxi genuen, ez zelako kobratu. Oraindik kobratu nahi baduzu, esaguzu dendan.',
  },
  plain: {
    question: 'Nola kobratu nahi duzu?',
    noMethod: 'Aukeratu nola kobratu nahi duzun',
    noChoice: 'Aukeratu zer egingo dugun jantziekin',
    forTransfer: 'Transferentziaz kobratzen baduzu bakarrik:',
    savedAccount: ({ iban }) => `Zure ${iban} kontuan sartuko dizugu.`,
    save: 'Gorde ordainketa-modua',
    saveLeftovers: 'Gorde nire aukera',
  },
  erasure: {
    looseEnds: {
      valuing: 'oraindik baloratzen ari gara',
      answer: 'eskaintzari erantzutea falta zaizu',
      payment: 'zuri ordaintzea falta zaigu',
      transfer: 'zain gaude, bankuak zure transferentzia itzul baitezake',
      clothes: 'oraindik zure jantziak ditugu dendan',
    },
    until: ({ day }) => `Itxaronaldi hori ${basqueDay(day, 'on')} amaituko da.`,
  },
}
