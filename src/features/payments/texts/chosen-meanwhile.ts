// What is said to someone who chooses how to be paid on a screen that has fallen behind, by what is stored now.
import type { Localized } from '@/domain/locale'

const LOOK_AGAIN = 'No se ha cambiado nada: revísalo antes de seguir'

const es = {
  nothing: `Mientras tanto, en otro sitio se ha elegido cobrar sin forma de pago. ${LOOK_AGAIN}`,
  efectivo: `Mientras tanto, en otro sitio se ha elegido cobrar en efectivo. ${LOOK_AGAIN}`,
  transferencia: `Mientras tanto, en otro sitio se ha elegido cobrar por transferencia. ${LOOK_AGAIN}`,
  vale: `Mientras tanto, en otro sitio se ha elegido cobrar con vale. ${LOOK_AGAIN}`,
  account: ({ iban }: { iban: string }) =>
    `Mientras tanto, en otro sitio se ha elegido cobrar por transferencia a ${iban}. ${LOOK_AGAIN}`,
}

const BEGIRATU = 'Ez da ezer aldatu: begiratu jarraitu aurretik'

const eu: typeof es = {
  nothing: `Bitartean, beste nonbait ordainketa-modua kendu da. ${BEGIRATU}`,
  efectivo: `Bitartean, beste nonbait eskudirutan kobratzea aukeratu da. ${BEGIRATU}`,
  transferencia: `Bitartean, beste nonbait transferentziaz kobratzea aukeratu da. ${BEGIRATU}`,
  vale: `Bitartean, beste nonbait balean kobratzea aukeratu da. ${BEGIRATU}`,
  account: ({ iban }) =>
    `Bitartean, beste nonbait ${iban} kontura transferentziaz kobratzea aukeratu da. ${BEGIRATU}`,
}

export const chosenMeanwhile: Localized<typeof es> = { es, eu }
