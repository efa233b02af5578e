import type { Localized } from '@/domain/locale'

const es = {
  alreadySold:
    'Parte de esta ropa ya se vendió cuando aceptaste la oferta anterior. Habla con la tienda y lo resolvemos.',
}

const eu: typeof es = {
  alreadySold:
    'Arropa honen zati bat aurreko eskaintza onartu zenuenean saldu zen. Hitz egin dendarekin, eta konponduko dugu.',
}

export const familyRefusals: Localized<typeof es> = { es, eu }
