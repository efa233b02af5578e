import type { Language } from '@/domain/client'

export type CreditNews = 'spent' | 'undone' | 'takenBack'

interface Wording {
  greeting: (values: { name: string }) => string
  subjects: Record<CreditNews, string>
  news: Record<CreditNews, (values: { amount: string }) => string>
  left: string
  notYou: string
}

export const WORDING: Record<Language, Wording> = {
  es: {
    greeting: ({ name }) => `Hola, ${name}:`,
    subjects: {
      spent: 'Has usado tu vale',
      undone: 'Hemos devuelto un importe a tu vale',
      takenBack: 'Hemos anulado un pago en vale',
    },
    news: {
      spent: ({ amount }) => `Has gastado ${amount} de tu vale. ¡Gracias por tu compra!`,
      undone: ({ amount }) => `Hemos anulado un gasto de ${amount}, que vuelve a tu vale.`,
      takenBack: ({ amount }) =>
        `Hemos anulado un pago en vale de ${amount}, que se resta de tu saldo. Esa ropa vuelve a estar pendiente de pago.`,
    },
    left: 'Te queda',
    notYou: 'Si algo no te cuadra, avísanos.',
  },
  eu: {
    greeting: ({ name }) => `Kaixo, ${name}:`,
    subjects: {
      spent: 'Zure balea erabili duzu',
      undone: 'Zenbateko bat itzuli dugu zure balera',
      takenBack: 'Bale bidezko ordainketa bat baliogabetu dugu',
    },
    news: {
      spent: ({ amount }) => `Zure baletik ${amount} gastatu dituzu. Eskerrik asko erosketagatik!`,
      undone: ({ amount }) =>
        `Gastu bat baliogabetu dugu (${amount}), eta zenbateko hori zure balera itzuli da.`,
      takenBack: ({ amount }) =>
        `Bale bidezko ordainketa bat baliogabetu dugu (${amount}), eta zure saldotik kendu da. Arropa hori ordaintzeke dago berriro.`,
    },
    left: 'Geratzen zaizuna',
    notYou: 'Zerbait ondo ez badago, esaguzu.',
  },
  en: {
    greeting: ({ name }) => `Hello ${name},`,
    subjects: {
      spent: 'You have used your store credit',
      undone: 'We have put an amount back on your credit',
      takenBack: 'We have cancelled a payment in store credit',
    },
    news: {
      spent: ({ amount }) => `You have spent ${amount} of your store credit. Thank you for shopping with us!`,
      undone: ({ amount }) =>
        `We have cancelled a purchase of ${amount}, which goes back to your store credit.`,
      takenBack: ({ amount }) =>
        `We have cancelled a payment of ${amount} in store credit, which comes off your balance. Payment for those clothes is due again.`,
    },
    left: 'You have left',
    notYou: 'If anything looks wrong, let us know.',
  },
  fr: {
    greeting: ({ name }) => `Bonjour ${name},`,
    subjects: {
      spent: 'Vous avez utilisé votre avoir',
      undone: 'Nous avons recrédité votre avoir',
      takenBack: 'Nous avons annulé un paiement en avoir',
    },
    news: {
      spent: ({ amount }) => `Vous avez dépensé ${amount} de votre avoir. Merci de votre achat !`,
      undone: ({ amount }) => `Nous avons annulé une dépense de ${amount}, qui revient sur votre avoir.`,
      takenBack: ({ amount }) =>
        `Nous avons annulé un paiement en avoir de ${amount}, qui est déduit de votre solde. Ces vêtements restent à vous payer.`,
    },
    left: 'Il vous reste',
    notYou: 'En cas d’erreur, prévenez-nous.',
  },
}
