import { person } from './person'
import { report, times } from './report'
import { AS_BASELINE } from './shops'

const PATHS = ['/', '/novedades']

/** On one connection: with more, Next would answer several requests of the baseline from one render. */
async function perSecond(visitor, path, seconds) {
  const end = performance.now() + seconds * 1000
  let answered = 0
  for (; performance.now() < end; answered += 1) await visitor.get(path)
  return answered / seconds
}

async function rates(server) {
  const visitor = person(server)
  const measured = []
  for (const path of PATHS) {
    await visitor.read(path, /Peto|Body|Pijama/)
    await perSecond(visitor, path, 2)
    measured.push(await perSecond(visitor, path, 4))
  }
  return measured
}

export async function pages({ large }) {
  const rendered = await large.serving(rates, AS_BASELINE)
  const cached = await large.serving(rates)
  report(
    'Requests a second',
    ['Rendered each time', 'As served', 'At least 5 ×'],
    PATHS.map((path, nth) => {
      const [baseline, ours] = [rendered[nth], cached[nth]]
      return [path, baseline.toFixed(0), ours.toFixed(0), times(ours / baseline), ours >= 5 * baseline]
    }),
  )
}
