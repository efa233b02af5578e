import { randomBytes } from 'node:crypto'

import { dayOf } from '@/domain/days'
import { garmentNumber } from '@/domain/garment/number'

import { aLine, newBag } from './bags'
import { person } from './person'
import { byTurns, ms, report, times } from './report'
import { OWNER } from './shops'

const ROUNDS = { warmUp: 5, rounds: 31 }

/** A line and a scan. The garments are not on the web, like fourteen in fifteen. */
async function savesIn(shop, server) {
  const staff = await person(server).signIn(OWNER)
  const bag = await newBag(staff, 1, 0)
  const onSale = await shop.rows(
    `select id from garments where state = 'a_la_venta' and not exists (select from products where garment_id = garments.id)
     order by id desc limit $1`,
    [ROUNDS.warmUp + ROUNDS.rounds],
  )
  async function sell() {
    const scan = {
      scan: randomBytes(16).toString('hex'),
      turn: 0,
      want: 'apply',
      code: garmentNumber(onSale.pop().id),
    }
    const answer = await staff.post('/scanning/scans', { ...scan, mode: 'vender', day: dayOf(new Date()) })
    if (answer.verdict !== 'done') throw new Error(`A scan did not sell: ${answer.detail}`)
  }
  return [() => staff.post(`/valuations/${bag}/lines`, aLine()), sell]
}

export function scans({ small, large }) {
  return small.serving((oneYear) =>
    large.serving(async (tenYears) => {
      const saves = [...(await savesIn(small, oneYear)), ...(await savesIn(large, tenYears))]
      const [smallLine, smallScan, largeLine, largeScan] = await byTurns(saves, ROUNDS)
      const growth = `${times(largeScan / smallScan)}, at most 1.5 ×`
      report(
        'Saving',
        ['Scale 1', 'Scale 10', 'Target'],
        [
          ['A scan', ms(smallScan), ms(largeScan), growth, largeScan <= 1.5 * smallScan],
          [
            'A line',
            ms(smallLine),
            ms(largeLine),
            'a scan is no slower',
            smallScan <= smallLine && largeScan <= largeLine,
          ],
        ],
      )
    }),
  )
}
