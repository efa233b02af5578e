import type { Field } from 'payload'

import { nifSchema } from '@/domain/nif'
import { emailSchema, typedText } from '@/domain/schemas'
import { instagramSchema, shopPhoneSchema } from '@/domain/shop-details'

import { onePhoto } from './fields/photos'
import { ruledText } from './fields/text'
import { defineSiteGlobal } from './site/define'
import { openingFields } from './site/opening'

const contactFields: Field[] = [
  ruledText(typedText(60, 'El nombre es obligatorio'), {
    name: 'name',
    label: 'Nombre',
    required: true,
    defaultValue: 'Berriro',
  }),
  ruledText(typedText(200), {
    name: 'address',
    label: 'Dirección',
    admin: { description: 'Con código postal y localidad: con ella se busca la tienda en el mapa.' },
  }),
  {
    type: 'row',
    fields: [
      ruledText(shopPhoneSchema, { name: 'phone', label: 'Teléfono' }),
      ruledText(shopPhoneSchema, { name: 'whatsapp', label: 'WhatsApp' }),
    ],
  },
  ruledText(emailSchema('El email no es válido'), {
    name: 'email',
    label: 'Email',
    admin: { description: 'Aquí llega también el aviso de cada mensaje del formulario de contacto.' },
  }),
  ruledText(instagramSchema, { name: 'instagram', label: 'Instagram', admin: { placeholder: '@mitienda' } }),
  onePhoto(
    'logo',
    'Logotipo',
    'Opcional. Sale en la web, los emails, el resguardo y el documento de compra. Si es apaisado, ocupa también el sitio del nombre.',
  ),
]

const legalFields: Field[] = [
  ruledText(typedText(160), {
    name: 'legalName',
    label: 'Titular',
    admin: { description: 'Nombre y apellidos, o razón social.' },
  }),
  ruledText(nifSchema, { name: 'taxId', label: 'NIF' }),
  ruledText(typedText(200), {
    name: 'registry',
    label: 'Datos registrales',
    admin: { description: 'Solo si es una sociedad: registro mercantil, tomo, folio y hoja.' },
  }),
]

const basque: Field = {
  name: 'basque',
  label: 'Web en euskera',
  type: 'checkbox',
  defaultValue: false,
  admin: {
    description:
      'Añade la web y la cuenta de las familias en euskera, en /eu. El euskera lo ha escrito un modelo de lenguaje: pide a alguien que lo hable que lo revise. Quien instaló la tienda puede sacarle los textos a una hoja de cálculo. Los tuyos que falten están en «Sin traducir».',
  },
}

/** Who the shop is. Pages and mail leave out whatever is unset. */
export const Shop = defineSiteGlobal({
  slug: 'shop',
  label: 'Datos de la tienda',
  fields: [
    {
      type: 'tabs',
      tabs: [
        {
          label: 'Contacto',
          admin: { description: 'Lo que dejes en blanco no aparece en la web.' },
          fields: contactFields,
        },
        { label: 'Horario y cierres', fields: openingFields },
        {
          label: 'Datos legales',
          admin: { description: 'Rellenan los textos legales.' },
          fields: legalFields,
        },
        { label: 'Idiomas', fields: [basque] },
      ],
    },
  ],
})
