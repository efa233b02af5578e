import { phoneSchema, typedText } from './schemas'
import { whatsappLink } from './whatsapp'

/** Stricter than a family's, because every visitor is sent to it: it must have as many digits as its country's numbers do. */
export const shopPhoneSchema = phoneSchema().refine(
  (phone) => phone === '' || whatsappLink(phone, '') !== null,
  'A ese número le sobran o le faltan cifras: son 9, con el prefijo delante si es de otro país',
)

/** What stands where an account's name would in the address of a post, a story or one of Instagram's own pages. */
const NOT_AN_ACCOUNT =
  /^(p|reels?|tv|s|stories|share|explore|accounts|direct|(www\.)?(instagram\.com|instagr\.am))$/i

/** Takes `@tienda` or the profile's address, and keeps the bare name. */
export const instagramSchema = typedText(200)
  .overwrite((typed) => /instagram\.com\/([^/?#]+)/i.exec(typed)?.[1] ?? typed.replace(/^@/, ''))
  .regex(/^[\w.]{1,30}$/, 'Escribe el nombre de la cuenta, como @mitienda')
  .refine(
    (name) => !NOT_AN_ACCOUNT.test(name),
    'Esa dirección no es la de una cuenta: escribe su nombre, como @mitienda',
  )
