// The refusals that a family can meet on its own valuation. The others are only for staff.
import type { Localized } from '@/domain/locale'
import { OBSTACLES } from '@/domain/valuation/obstacles'

const es = {
  not_found: 'Valoración no encontrada',
  erased: OBSTACLES.erased.text,
  wrong_state: OBSTACLES.wrong_state.text,
  stale: OBSTACLES.stale.text,
  stale_offer: OBSTACLES.stale_offer.text,
  not_awaiting_answer: OBSTACLES.not_awaiting_answer.text,
  paid: OBSTACLES.paid.text,
  in_bank_batch: OBSTACLES.in_bank_batch.text,
  written_off: OBSTACLES.written_off.text,
  no_credit: OBSTACLES.no_credit.text,
  returned_iban: OBSTACLES.returned_iban.text,
  cash_limit: OBSTACLES.cash_limit.text,
  shelf_empty: OBSTACLES.shelf_empty.text,
}

const eu: typeof es = {
  not_found: 'Ez da balorazioa aurkitu',
  erased: 'Bezero honen datuak ezabatu dira, eta haren balorazioak ezin dira aldatu',
  wrong_state: 'Balorazioaren egoera aldatu da, eta jada ez du ekintza hori onartzen',
  stale: 'Balorazioa aldatu egin da begira zeunden bitartean. Berrikusi eta saiatu berriro',
  stale_offer: 'Dendak eskaintza zuzendu du. Erantzun aurretik, begiratu eskaintza berria',
  not_awaiting_answer: 'Eskaintza hau jada ez dago erantzunaren zain: begiratu nola dagoen orain',
  paid: 'Balorazioa ordainduta dago jada',
  in_bank_batch: 'Transferentzia bankura bidaltzeko sorta batean dago jada',
  written_off: 'Balorazioa kobratu gabe itxi da',
  no_credit: 'Eskaintza hau balearen aukerarik gabe bidali zen',
  returned_iban: 'Bankuak IBAN horretara egindako transferentzia bat itzuli zuen: beste kontu bat behar da',
  cash_limit: 'Legeak ez du uzten 1.000 € edo gehiago eskudirutan ordaintzen',
  shelf_empty: 'Ez da itzultzeko jantzirik geratzen',
}

export const familyRefusals: Localized<typeof es> = { es, eu }
