import { nobody } from '../access/rules'
import { defineGlobal } from './define'
import { flag } from './fields/flag'

/** Set under «Usuarios». */
export const Security = defineGlobal({
  slug: 'security',
  admin: { hidden: true },
  access: { update: nobody },
  fields: [flag('secondStepRequired')],
})
