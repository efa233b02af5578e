import type { Localized } from '@/domain/locale'

const es = { broken: 'No se pudo enviar el mensaje. Vuelve a intentarlo en un momento' }

const eu: typeof es = { broken: 'Ezin izan da mezua bidali. Saiatu berriro pixka bat barru' }

export const faults: Localized<typeof es> = { es, eu }
