import type { Language } from '@/domain/client'

export type CreditNews = 'spent' | 'undone'

interface Wording {
  greeting: (name: string) => string
  subjects: Record<CreditNews, string>
  news: Record<CreditNews, (amount: string) => string>
  left: string
  notYou: string
}

export const WORDING: Record<Language, Wording> = {
  es: {
    greeting: (name) => `Hola, ${name}:`,
    subjects: { spent: 'Has usado tu vale', undone: 'Hemos devuelto un importe a tu vale' },
    news: {
      spent: (amount) => `Has gastado ${amount} de tu vale. ¡Gracias por tu compra!`,
      undone: (amount) => `Hemos anulado un gasto de ${amount}, que vuelve a tu vale.`,
    },
    left: 'Te queda',
    notYou: 'Si algo no te cuadra, avísanos.',
  },
  eu: {
    greeting: (name) => `Kaixo, ${name}:`,
    subjects: { spent: 'Zure balea erabili duzu', undone: 'Zenbateko bat itzuli dugu zure balera' },
    news: {
      spent: (amount) => `Zure baletik ${amount} gastatu dituzu. Eskerrik asko erosketagatik!`,
      undone: (amount) => `Gastu bat baliogabetu dugu (${amount}), eta zure balera itzuli da.`,
    },
    left: 'Geratzen zaizuna',
    notYou: 'Zerbait ondo ez badago, jakinarazi.',
  },
  en: {
    greeting: (name) => `Hello ${name},`,
    subjects: {
      spent: 'You have used your store credit',
      undone: 'We have put an amount back on your credit',
    },
    news: {
      spent: (amount) => `You have spent ${amount} of your store credit. Thank you for shopping with us!`,
      undone: (amount) => `We have cancelled a purchase of ${amount}, which goes back to your store credit.`,
    },
    left: 'You have left',
    notYou: 'If anything looks wrong, let us know.',
  },
  fr: {
    greeting: (name) => `Bonjour ${name},`,
    subjects: { spent: 'Vous avez utilisé votre avoir', undone: 'Nous avons recrédité votre avoir' },
    news: {
      spent: (amount) => `Vous avez dépensé ${amount} de votre avoir. Merci de votre achat !`,
      undone: (amount) => `Nous avons annulé une dépense de ${amount}, qui revient sur votre avoir.`,
    },
    left: 'Il vous reste',
    notYou: 'En cas d’erreur, prévenez-nous.',
  },
}
