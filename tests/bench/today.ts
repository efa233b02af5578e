import { person } from './person'
import { atMost, byTurns, report } from './report'
import { AS_BASELINE, OWNER, servingAll } from './shops'

async function measure(servers, scale) {
  const staff = await Promise.all(servers.map((server) => person(server).signIn(OWNER)))
  const [account, ours, last] = await byTurns(
    [
      () => staff[0].read('/admin/payload-account', /payload-settings/),
      ...staff.map((each) => () => each.read('/admin', /Por valorar/)),
    ],
    { warmUp: 20, rounds: 41 },
  )
  return [
    atMost(2, `Payload's account page, scale ${scale}`, ours, account),
    ...(last ? [atMost(1, `The last release's, scale ${scale}`, ours, last)] : []),
  ]
}

/** The baseline's server has the account page, and the same «Hoy» as any other. */
function atScale(scale, shop, lastShop) {
  const besideLast = (server) => servingAll([lastShop], (last) => measure([server, ...last], scale))
  return shop.serving(besideLast, AS_BASELINE)
}

export async function today({ small, large, last }) {
  const rows = [...(await atScale(1, small, last?.small)), ...(await atScale(10, large, last?.large))]
  report('«Hoy» beside', ['That', '«Hoy»', 'Target'], rows)
}
