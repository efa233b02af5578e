// Model-written; it wants a speaker's check.
import type { LanguagePack } from './kinds'

export const fr: LanguagePack = {
  locale: 'fr-FR',
  messages: {
    received: {
      subject: 'Nous avons bien reçu votre sac',
      body: 'Bonjour {nombre},\n\nVos vêtements sont arrivés chez {tienda}. Nous les examinerons un par un et vous écrirons dès que l’offre sera prête. Il nous faut en général d’une semaine à un mois.',
    },
    offer: {
      subject: 'Votre estimation est prête',
      body: 'Bonjour {nombre},\n\nNous avons examiné vos vêtements et vous proposons {importe} pour ceux que nous avons retenus. Vous pouvez accepter ou refuser l’offre depuis votre téléphone.',
    },
    corrected: {
      subject: 'Nous avons corrigé votre offre',
      body: 'Bonjour {nombre},\n\nNous avons revu votre estimation et l’offre est maintenant de {importe}. La précédente n’est plus valable : nous avons de nouveau besoin de votre réponse.',
    },
    nothingAccepted: {
      subject: 'Nous n’avons pas pu reprendre vos vêtements cette fois',
      body: 'Bonjour {nombre},\n\nMerci d’avoir pensé à {tienda}. Nous avons examiné votre sac et ne pouvons rien reprendre cette fois.\n\nNous vous le gardons en boutique ou, si vous préférez, nous le faisons recycler.',
    },
    ibanChanged: {
      subject: 'Nous avons enregistré votre compte bancaire',
      body: 'Bonjour {nombre},\n\nNous réglerons l’estimation {referencia} sur le compte ci-dessous.\n\nSi ce n’est pas vous qui nous l’avez indiqué, prévenez-nous au plus vite.',
    },
    paid: {
      subject: 'Nous avons réglé votre estimation',
      body: 'Bonjour {nombre},\n\nNous vous avons versé {importe}. Un virement peut mettre deux jours ouvrés à arriver.\n\nMerci de donner une seconde vie à ces vêtements.',
    },
    credited: {
      subject: 'Votre avoir est prêt',
      body: 'Bonjour {nombre},\n\nNous avons ajouté {importe} à votre avoir chez {tienda}. Il n’expire pas : pour l’utiliser, donnez votre nom ou votre téléphone au moment de payer en boutique.\n\nMerci de donner une seconde vie à ces vêtements.',
    },
    returned: {
      subject: 'La banque a rejeté votre virement',
      body: 'Bonjour {nombre},\n\nLa banque nous a retourné le virement de {importe} fait sur le compte ci-dessous. Nous vous devons donc toujours cette somme.\n\nOuvrez votre estimation pour nous indiquer un autre compte ou choisir un autre mode de paiement.',
    },
    answerReminder: {
      subject: 'Votre offre attend toujours une réponse',
      body: 'Bonjour {nombre},\n\nNotre offre de {importe} pour vos vêtements tient toujours. Vous pouvez l’accepter ou la refuser depuis votre téléphone.',
    },
    collectReminder: {
      subject: 'Il nous reste des vêtements à vous',
      body: 'Bonjour {nombre},\n\nLes vêtements que nous n’avons pas achetés vous attendent chez {tienda}. Passez les chercher avant la date limite, ou dites-nous si vous préférez que nous les recyclions.',
    },
  },
  labels: {
    reference: 'Référence',
    received: 'Vêtements reçus',
    accepted: 'Vêtements retenus',
    amount: 'Montant',
    orInCredit: 'Ou en avoir',
    bonus: 'Bonus',
    credit: 'Total en avoir',
    answerBy: 'Date limite de réponse',
    collectBy: 'Date limite de retrait',
    expectedOn: 'Estimation prévue',
    account: 'Compte',
    method: 'Mode de paiement',
    efectivo: 'Espèces en boutique',
    transferencia: 'Virement bancaire',
    vale: 'Avoir en boutique',
  },
  open: 'Voir mon estimation',
  answer: 'Voir l’offre et répondre',
  afterDeadline: 'Passé ce délai, nous pourrons faire recycler ce que vous n’aurez pas récupéré.',
  spanishButtons:
    'La page est en espagnol\u00a0: «\u00a0Aceptar valoración\u00a0» accepte l’offre, et «\u00a0Rechazar\u00a0» la refuse.',
  linkHelp: 'Si le bouton ne fonctionne pas, copiez cette adresse dans votre navigateur :',
}
