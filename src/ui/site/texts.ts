import type { Localized } from '@/domain/locale'

const es = {
  unreachable: 'No hay conexión con la tienda. No se ha perdido nada: vuelve a intentarlo',
  toasts: 'Avisos',
  noScript:
    'Tu navegador no ha podido ejecutar el JavaScript de esta página, y algunos botones no funcionarán. Prueba a recargarla o a actualizar el navegador.',
}

const eu: typeof es = {
  unreachable: 'Ez dago konexiorik dendarekin. Ez da ezer galdu: saiatu berriro',
  toasts: 'Oharrak',
  noScript:
    'Zure nabigatzaileak ezin izan du orri honetako JavaScripta exekutatu, eta botoi batzuk ez dira ibiliko. Kargatu orria berriro edo eguneratu nabigatzailea.',
}

export const sharedTexts: Localized<typeof es> = { es, eu }
