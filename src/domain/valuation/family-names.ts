// The names that staff use, where a family reads them too.
import type { Localized } from '../locale'
import { CHANNEL_NAMES, HISTORY_NAMES, LEFTOVER_NAMES, METHOD_NAMES } from './names'

const es = {
  methods: METHOD_NAMES,
  leftovers: LEFTOVER_NAMES,
  channels: CHANNEL_NAMES,
  history: HISTORY_NAMES,
}

const eu: typeof es = {
  methods: { efectivo: 'Eskudirutan, dendan', transferencia: 'Banku-transferentzia', vale: 'Dendako balea' },
  leftovers: { sin_decidir: 'Erabaki gabe', recoger: 'Jaso', reciclar: 'Birziklatu' },
  channels: {
    web: 'Webgunea',
    enlace: 'Esteka pribatua',
    mostrador: 'Salmahaia',
    whatsapp: 'WhatsApp',
    telefono: 'Telefonoa',
  },
  history: {
    receive: 'Poltsa jaso da',
    edit: 'Datuak aldatu dira',
    addLine: 'Lerro bat gehitu da',
    editLine: 'Lerro bat aldatu da',
    deleteLine: 'Lerro bat ezabatu da',
    describeLine: 'Lerro baten neurria edo egoera',
    makeProduct: 'Produktua sortu da',
    explain: 'Arrazoiak eta mezua',
    note: 'Oharrak gorde dira',
    send: 'Eskaintza bidali da',
    closeEmpty: 'Jantzirik onartu gabe itxi da',
    accept: 'Eskaintza onartu da',
    reject: 'Eskaintza baztertu da',
    correct: 'Eskaintza kendu da, zuzentzeko',
    expire: 'Erantzunik gabe itxi da',
    reopen: 'Berriro ireki da',
    chooseMethod: 'Ordainketa-modua aukeratu da',
    giveAccount: 'Banku-kontua gorde da',
    pay: 'Ordaindu da',
    payInCredit: 'Balearekin ordaindu da',
    joinBatch: 'Transferentzia-sorta batean sartu da',
    leaveBatch: 'Transferentzia-sorta bertan behera utzi da',
    payInBatch: 'Transferentzia-sorta batean ordaindu da',
    undoPayment: 'Ordainketa baliogabetu da',
    returnTransfer: 'Bankuak transferentzia itzuli du',
    distrustAccount: 'Bankuak kontu horretarako beste transferentzia bat itzuli du',
    writeOff: 'Kobratu gabe itxi da',
    undoWriteOff: 'Ordaintzeke dago berriro',
    chooseLeftovers: 'Jantziei buruzko erabakia',
    handBack: 'Jantziak itzuli dira',
    recycle: 'Jantziak birziklatu dira',
    undoHandOver: 'Jantzien irteera desegin da',
    openWhatsApp: 'WhatsApp ireki da',
    markTold: 'Familiari abisatu zaio',
    remind: 'Gogorarazteko mezua bidali da',
    mailResult: 'Abisua posta elektronikoz bidali da',
    renewLink: 'Esteka pribatua baliogabetu eta ordeztu da',
    merge: 'Bezero-fitxak batu dira',
  },
}

export const familyNames: Localized<typeof es> = { es, eu }
