import type { Language } from '@/domain/client'
import type { Topic } from '@/domain/valuation/contact'

interface Particulars {
  name: string
  shop: string
  reference: string
  amount: string
}

interface Wording {
  greeting: (particulars: Particulars) => string
  topics: Record<Topic, (particulars: Particulars) => string>
  /** Their amount is the one in credit. */
  credit: Record<'offered' | 'paid', (particulars: Particulars) => string>
  /** Introduces the date, after a message that has one. */
  dates: Record<'expected' | 'answer' | 'collect', string>
  link: string
}

export const WORDING: Record<Language, Wording> = {
  es: {
    greeting: ({ name, shop }) => `Hola, ${name}. Te escribimos de ${shop}.`,
    topics: {
      received: ({ reference }) => `Ya tenemos tu bolsa (${reference}). ¡Gracias por traerla!`,
      offer: ({ reference, amount }) => `Hemos valorado tu ropa (${reference}) y te ofrecemos ${amount}.`,
      nothing: ({ reference }) =>
        `Hemos revisado tu ropa (${reference}) y esta vez no podemos quedarnos con ninguna prenda. Puedes recogerla o dejarla para reciclar.`,
      answerReminder: ({ reference, amount }) =>
        `Nuestra oferta de ${amount} por tu ropa (${reference}) sigue esperando tu respuesta.`,
      collectReminder: ({ reference }) =>
        `Aún tenemos ropa tuya en la tienda (${reference}). Puedes recogerla o dejarla para reciclar.`,
      paid: ({ reference, amount }) => `Ya te hemos pagado ${amount} por tu ropa (${reference}). ¡Gracias!`,
      returned: ({ reference, amount }) =>
        `El banco nos ha devuelto la transferencia de ${amount} (${reference}). ¿Nos das otra cuenta para pagarte?`,
    },
    credit: {
      offered: ({ amount }) => `Si lo prefieres en vale de la tienda, son ${amount}.`,
      paid: ({ reference, amount }) =>
        `Ya tienes en tu vale los ${amount} de tu ropa (${reference}). ¡Gracias!`,
    },
    dates: { expected: 'Fecha prevista:', answer: 'Plazo para responder:', collect: 'Plazo para recogerla:' },
    link: 'Todos los detalles, en tu enlace privado:',
  },
  eu: {
    greeting: ({ name, shop }) => `Kaixo, ${name}. ${shop} dendatik idazten dizugu.`,
    topics: {
      received: ({ reference }) => `Jaso dugu zure poltsa (${reference}). Eskerrik asko ekartzeagatik!`,
      offer: ({ reference, amount }) =>
        `Zure arropa baloratu dugu (${reference}). Gure eskaintza: ${amount}.`,
      nothing: ({ reference }) =>
        `Zure arropa aztertu dugu (${reference}), eta oraingoan ezin dugu jantzirik hartu. Jasotzera etor zaitezke, edo birziklatzeko utzi.`,
      answerReminder: ({ reference, amount }) =>
        `Gure eskaintza (${amount}, ${reference}) zure erantzunaren zain dago oraindik.`,
      collectReminder: ({ reference }) =>
        `Zure arropa dendan dugu oraindik (${reference}). Jasotzera etor zaitezke, edo birziklatzeko utzi.`,
      paid: ({ reference, amount }) =>
        `Zure arropa ordaindu dizugu (${reference}): ${amount}. Eskerrik asko!`,
      returned: ({ reference, amount }) =>
        `Bankuak transferentzia itzuli digu (${reference}): ${amount}. Beste kontu bat emango diguzu, zuri ordaintzeko?`,
    },
    credit: {
      offered: ({ amount }) => `Dendako balean nahiago baduzu: ${amount}.`,
      paid: ({ reference, amount }) =>
        `Zure arroparen ordaina balean duzu (${reference}): ${amount}. Eskerrik asko!`,
    },
    dates: { expected: 'Aurreikusitako data:', answer: 'Erantzuteko epea:', collect: 'Jasotzeko epea:' },
    link: 'Xehetasun guztiak, zure esteka pribatuan:',
  },
  en: {
    greeting: ({ name, shop }) => `Hello ${name}, this is ${shop}.`,
    topics: {
      received: ({ reference }) => `We have your bag (${reference}). Thank you for bringing it in!`,
      offer: ({ reference, amount }) =>
        `We have valued your clothes (${reference}) and can offer you ${amount}.`,
      nothing: ({ reference }) =>
        `We have been through your clothes (${reference}) and cannot take any this time. You can collect them or leave them for recycling.`,
      answerReminder: ({ reference, amount }) =>
        `Our offer of ${amount} for your clothes (${reference}) is still waiting for your answer.`,
      collectReminder: ({ reference }) =>
        `We still have clothes of yours in the shop (${reference}). You can collect them or leave them for recycling.`,
      paid: ({ reference, amount }) =>
        `We have paid you ${amount} for your clothes (${reference}). Thank you!`,
      returned: ({ reference, amount }) =>
        `The bank has sent back our transfer of ${amount} (${reference}). Could you give us another account to pay into?`,
    },
    credit: {
      offered: ({ amount }) => `If you prefer store credit, it is ${amount}.`,
      paid: ({ reference, amount }) =>
        `We have added ${amount} to your store credit for your clothes (${reference}). Thank you!`,
    },
    dates: { expected: 'Expected by:', answer: 'Please answer by:', collect: 'Please collect by:' },
    link: 'All the details are at your private link:',
  },
  fr: {
    greeting: ({ name, shop }) => `Bonjour ${name}, ici ${shop}.`,
    topics: {
      received: ({ reference }) =>
        `Nous avons bien reçu votre sac (${reference}). Merci de l’avoir apporté !`,
      offer: ({ reference, amount }) =>
        `Nous avons estimé vos vêtements (${reference}) et vous proposons ${amount}.`,
      nothing: ({ reference }) =>
        `Nous avons examiné vos vêtements (${reference}) et ne pouvons en garder aucun cette fois. Vous pouvez les récupérer ou les laisser à recycler.`,
      answerReminder: ({ reference, amount }) =>
        `Notre offre de ${amount} pour vos vêtements (${reference}) attend toujours votre réponse.`,
      collectReminder: ({ reference }) =>
        `Il nous reste des vêtements à vous en boutique (${reference}). Vous pouvez les récupérer ou les laisser à recycler.`,
      paid: ({ reference, amount }) =>
        `Nous vous avons payé ${amount} pour vos vêtements (${reference}). Merci !`,
      returned: ({ reference, amount }) =>
        `La banque nous a retourné le virement de ${amount} (${reference}). Merci de nous indiquer un autre compte.`,
    },
    credit: {
      offered: ({ amount }) => `Si vous préférez un avoir, il sera de ${amount}.`,
      paid: ({ reference, amount }) =>
        `Nous avons ajouté ${amount} à votre avoir pour vos vêtements (${reference}). Merci !`,
    },
    dates: {
      expected: 'Date prévue :',
      answer: 'Date limite de réponse :',
      collect: 'Date limite de retrait :',
    },
    link: 'Tous les détails sur votre lien privé :',
  },
}
