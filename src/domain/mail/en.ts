// Model-written; it wants a speaker's check.
import type { LanguagePack } from './kinds'

export const en: LanguagePack = {
  locale: 'en-GB',
  messages: {
    received: {
      subject: 'We have your bag',
      body: 'Hello {nombre},\n\nYour clothes are now at {tienda}. We will go through them one by one and write as soon as we have an offer. It usually takes between a week and a month.',
    },
    offer: {
      subject: 'Your valuation is ready',
      body: 'Hello {nombre},\n\nWe have been through your clothes and can offer you {importe} for the ones we accepted. You can accept or decline from your phone.',
    },
    corrected: {
      subject: 'We have corrected your offer',
      body: 'Hello {nombre},\n\nWe have looked at your valuation again, and the offer is now {importe}. The earlier one no longer stands, so we need your answer once more.',
    },
    nothingAccepted: {
      subject: 'We could not take your clothes this time',
      body: 'Hello {nombre},\n\nThank you for thinking of {tienda}. We have been through your bag and cannot take any of it this time.\n\nWe will keep it for you to collect or, if you prefer, have it recycled.',
    },
    ibanChanged: {
      subject: 'We have saved your bank account',
      body: 'Hello {nombre},\n\nWe will pay valuation {referencia} into the account below.\n\nIf it was not you who gave it to us, please tell us straight away.',
    },
    paid: {
      subject: 'We have paid your valuation',
      body: 'Hello {nombre},\n\nWe have paid you {importe}. A bank transfer can take a couple of working days to arrive.\n\nThank you for giving these clothes another life.',
    },
    credited: {
      subject: 'Your store credit is ready',
      body: 'Hello {nombre},\n\nWe have added {importe} to your credit at {tienda}. It never expires: to spend it, give your name or phone number when you pay in the shop.\n\nThank you for giving these clothes another life.',
    },
    returned: {
      subject: 'The bank has returned your transfer',
      body: 'Hello {nombre},\n\nThe bank has sent back our transfer of {importe} to the account below, so we still owe you that money.\n\nOpen your valuation to give us another account or choose another way to be paid.',
    },
    answerReminder: {
      subject: 'Your offer is still waiting for an answer',
      body: 'Hello {nombre},\n\nOur offer of {importe} for your clothes still stands. You can accept or decline it from your phone.',
    },
    collectReminder: {
      subject: 'We still have clothes of yours in the shop',
      body: 'Hello {nombre},\n\nThe garments that we did not buy are waiting for you at {tienda}. Please collect them before the deadline, or tell us that you would rather we recycled them.',
    },
  },
  labels: {
    reference: 'Reference',
    received: 'Garments received',
    accepted: 'Garments accepted',
    amount: 'Amount',
    orInCredit: 'Or in store credit',
    bonus: 'Bonus',
    credit: 'Total in credit',
    answerBy: 'Answer by',
    collectBy: 'Collect by',
    expectedOn: 'Expected by',
    account: 'Account',
    method: 'Paid by',
    efectivo: 'Cash in the shop',
    transferencia: 'Bank transfer',
    vale: 'Store credit',
  },
  open: 'See my valuation',
  answer: 'See the offer and answer',
  afterDeadline: 'After the deadline, we may recycle whatever you have not collected.',
  spanishButtons:
    'The page is in Spanish: “Aceptar valoración” accepts the offer, and “Rechazar” declines it.',
  linkHelp: 'If the button does not work, copy this address into your browser:',
}
