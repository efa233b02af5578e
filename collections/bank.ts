import { bankRules, PAIN_VERSIONS } from '@/domain/payments/bank'

import { defineGlobal } from './define'
import { ruledText } from './fields/text'

/** The account that the shop's transfers leave from. Its holder and NIF are the shop's legal details. */
export const Bank = defineGlobal({
  slug: 'bank',
  label: 'Banco',
  admin: {
    description:
      'La cuenta de la que salen las remesas. El titular y el NIF son los de «Datos de la tienda», en «Datos legales».',
  },
  fields: [
    ruledText(bankRules.iban, { name: 'iban', label: 'IBAN de la tienda' }),
    ruledText(bankRules.bic, {
      name: 'bic',
      label: 'BIC (opcional)',
      admin: { description: 'Solo si tu banco lo pide.' },
    }),
    ruledText(bankRules.nifSuffix, {
      name: 'nifSuffix',
      label: 'Sufijo del NIF',
      required: true,
      defaultValue: '000',
      admin: { description: 'Viene en el contrato de remesas con tu banco. Casi siempre es 000.' },
    }),
    {
      name: 'painVersion',
      label: 'Formato del fichero',
      type: 'select',
      required: true,
      defaultValue: PAIN_VERSIONS[0],
      options: [...PAIN_VERSIONS],
      admin: {
        isClearable: false,
        description: 'Si tu banco rechaza el fichero por su versión, cancela la remesa y prueba con la otra.',
      },
    },
  ],
})
