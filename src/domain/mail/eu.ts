// Model-written; it wants a speaker's check.
import type { LanguagePack } from './kinds'

export const eu: LanguagePack = {
  locale: 'eu-ES',
  messages: {
    received: {
      subject: 'Zure poltsa jaso dugu',
      body: 'Kaixo, {nombre}:\n\nZure arropa {tienda} dendan dago. Jantziz jantzi aztertuko dugu, eta eskaintza prest dugunean idatziko dizugu. Astebete eta hilabete artean behar izaten dugu.',
    },
    offer: {
      subject: 'Zure balorazioa prest dago',
      body: 'Kaixo, {nombre}:\n\nZure arropa aztertu dugu, eta {importe} eskaintzen dizkizugu onartutako jantziengatik. Eskaintza mugikorretik onar edo bazter dezakezu.',
    },
    corrected: {
      subject: 'Zure eskaintza zuzendu dugu',
      body: 'Kaixo, {nombre}:\n\nZure balorazioa berrikusi dugu, eta hau da eskaintza berria: {importe}. Aurrekoak ez du balio; beraz, zure erantzuna behar dugu berriro.',
    },
    nothingAccepted: {
      subject: 'Oraingoan ezin izan dugu zure arropa onartu',
      body: 'Kaixo, {nombre}:\n\nEskerrik asko {tienda} dendara etortzeagatik. Zure poltsa aztertu dugu, eta oraingoan ezin dugu jantzirik hartu.\n\nGordeta daukagu, jasotzera etor zaitezen; nahiago baduzu, birziklatzera eramango dugu.',
    },
    ibanChanged: {
      subject: 'Zure banku-kontua gorde dugu',
      body: 'Kaixo, {nombre}:\n\n{referencia} balorazioa behean ageri den kontuan ordainduko dizugu.\n\nKontu hori zuk eman ez badiguzu, jakinarazi lehenbailehen.',
    },
    paid: {
      subject: 'Zure balorazioa ordaindu dizugu',
      body: 'Kaixo, {nombre}:\n\n{importe} ordaindu dizkizugu. Transferentzia bidez bada, pare bat lanegun behar izan ditzake iristeko.\n\nEskerrik asko arropa honi beste bizitza bat emateagatik.',
    },
    credited: {
      subject: 'Prest duzu zure balea',
      body: 'Kaixo, {nombre}:\n\n{importe} gehitu ditugu {tienda} dendako zure balean. Ez da iraungitzen: erabiltzeko, esan zure izena edo telefonoa dendan ordaintzean.\n\nEskerrik asko arropa honi beste bizitza bat emateagatik.',
    },
    returned: {
      subject: 'Bankuak zure transferentzia itzuli du',
      body: 'Kaixo, {nombre}:\n\nBankuak itzuli egin digu beheko kontura egin genuen transferentzia ({importe}); beraz, diru hori zor dizugu oraindik.\n\nIreki zure balorazioa beste kontu bat emateko edo kobratzeko beste modu bat aukeratzeko.',
    },
    answerReminder: {
      subject: 'Eskaintza zure erantzunaren zain dago',
      body: 'Kaixo, {nombre}:\n\nZure arroparengatiko eskaintzak ({importe}) indarrean jarraitzen du. Mugikorretik onar edo bazter dezakezu.',
    },
    collectReminder: {
      subject: 'Zure arropa dendan dugu oraindik',
      body: 'Kaixo, {nombre}:\n\nErosi ez ditugun jantziak {tienda} dendan gordeta dauzkagu. Etorri jasotzera epea amaitu aurretik, edo esaguzu birziklatzea nahiago duzula.',
    },
  },
  labels: {
    reference: 'Erreferentzia',
    received: 'Jasotako jantziak',
    accepted: 'Onartutako jantziak',
    amount: 'Zenbatekoa',
    orInCredit: 'Edo dendako balean',
    bonus: 'Hobaria',
    credit: 'Guztira, balean',
    answerBy: 'Erantzuteko epea',
    collectBy: 'Jasotzeko epea',
    expectedOn: 'Aurreikusitako data',
    account: 'Kontua',
    method: 'Ordainketa-modua',
    efectivo: 'Eskudirutan, dendan',
    transferencia: 'Banku-transferentzia',
    vale: 'Dendako balea',
  },
  open: 'Ikusi nire balorazioa',
  answer: 'Ikusi eskaintza eta erantzun',
  afterDeadline: 'Epea amaitutakoan, jaso ez duzuna birziklatzera eraman dezakegu.',
  spanishButtons:
    'Orria gaztelaniaz dago: «Aceptar valoración» botoiak eskaintza onartzen du, eta «Rechazar» botoiak baztertu.',
  linkHelp: 'Botoia ez badabil, kopiatu helbide hau nabigatzailean:',
}
