import { bonusPercentSchema, DEFAULT_BONUS_PERCENT } from '@/domain/credit'
import { DEFAULT_MARKDOWN } from '@/domain/garment/prices'
import { STOCK_NAMES, STOCKS } from '@/domain/label-stock'
import { settingsRules } from '@/domain/settings'
import { DEFAULT_NET_FACTOR_BP } from '@/domain/valuation/amounts'

import { defineGlobal } from './define'
import { rate, ruledNumber } from './fields/number'
import { price } from './fields/price'

export const Settings = defineGlobal({
  slug: 'settings',
  label: 'Precios y plazos',
  fields: [
    rate(settingsRules.netFactorBp, {
      name: 'netFactorBp',
      label: 'Factor del total sin IVA',
      defaultValue: DEFAULT_NET_FACTOR_BP,
      admin: {
        description:
          'El PVP se multiplica por este factor antes de aplicar el porcentaje del código. Es la regla de precios de la tienda, no un impuesto: quitar un 21 % de IVA sería dividir entre 1,21 (0,8264), un 4,6 % más para las familias que con 0,79. Cada valoración conserva el factor con el que se creó.',
      },
    }),
    ruledNumber(settingsRules.days, {
      name: 'answerDays',
      label: 'Días para responder a una oferta',
      defaultValue: 15,
      admin: {
        description:
          'Desde que se envía. Después puedes cerrarla sin respuesta; el silencio nunca la acepta.',
      },
    }),
    ruledNumber(settingsRules.days, {
      name: 'collectDays',
      label: 'Días para recoger las prendas',
      defaultValue: 30,
      admin: {
        description: 'Desde que la oferta se acepta, se rechaza o se cierra. Después puedes reciclarlas.',
      },
    }),
    ruledNumber(settingsRules.days, {
      name: 'reminderDays',
      label: 'Días hasta el recordatorio',
      defaultValue: 7,
      admin: {
        description:
          'Cada plazo tiene un solo recordatorio, que sale por email. Si la familia no tiene, aparece en «Hoy» para que la avises tú. Con más días que el plazo, no se envía.',
      },
    }),
    ruledNumber(settingsRules.days, {
      name: 'markdownDays',
      label: 'Días a la venta hasta proponer una rebaja',
      defaultValue: DEFAULT_MARKDOWN.markdownDays,
      admin: { description: 'Solo se propone, en «Prendas»: cada rebaja necesita una etiqueta nueva.' },
    }),
    {
      type: 'row',
      fields: [
        ruledNumber(settingsRules.markdownPercent, {
          name: 'markdownPercent',
          label: 'Rebaja propuesta (%)',
          defaultValue: DEFAULT_MARKDOWN.markdownPercent,
        }),
        price(settingsRules.markdownStepCents, {
          name: 'markdownStepCents',
          label: 'Redondeo de la rebaja',
          defaultValue: DEFAULT_MARKDOWN.markdownStepCents,
          admin: { description: 'Hacia abajo. Ninguna rebaja deja un precio menor que este.' },
        }),
      ],
    },
    {
      name: 'creditMode',
      label: 'Ofrecer el vale de la tienda',
      type: 'select',
      required: true,
      // Lets a shop on trial try it, and leaves nothing to put back.
      defaultValue: 'pruebas',
      options: [
        { value: 'pruebas', label: 'Solo mientras haya datos de ejemplo' },
        { value: 'si', label: 'Sí' },
        { value: 'no', label: 'No' },
      ],
      admin: {
        isClearable: false,
        description:
          'Una tercera forma de cobrar, para gastar en la tienda. Si lo quitas, las ofertas ya enviadas lo conservan y los saldos se pueden seguir gastando.',
      },
    },
    ruledNumber(bonusPercentSchema, {
      name: 'creditBonusPercent',
      label: 'Bonificación del vale (%)',
      defaultValue: DEFAULT_BONUS_PERCENT,
      admin: {
        description:
          'Con un 20 %, una oferta de 50,00 € son 60,00 € en vale. Cada oferta conserva la que tenía al enviarse.',
      },
    }),
    {
      name: 'labelStock',
      label: 'Etiquetas de la impresora',
      type: 'select',
      required: true,
      defaultValue: 'dymo',
      options: STOCKS.map((value) => ({ value, label: STOCK_NAMES[value] })),
      admin: {
        isClearable: false,
        description: 'Para las bolsas y los precios. Las medidas son milímetros.',
      },
    },
  ],
})
