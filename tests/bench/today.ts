import { person } from './person'
import { atMost, byTurns, report } from './report'
import { OWNER, servingAll } from './shops'

async function measure(scale, servers) {
  const staff = await Promise.all(servers.map((server) => person(server).signIn(OWNER)))
  const [account, ours, last] = await byTurns(
    [
      () => staff[0].read('/admin/account', /field-email/),
      ...staff.map((each) => () => each.read('/admin', /Por valorar/)),
    ],
    { warmUp: 20, rounds: 41 },
  )
  return [
    atMost(2, `Payload's account page, scale ${scale}`, ours, account),
    ...(last ? [atMost(1, `The last release's, scale ${scale}`, ours, last)] : []),
  ]
}

export async function today({ small, large, last }) {
  const rows = [
    ...(await servingAll([small, last?.small], (servers) => measure(1, servers))),
    ...(await servingAll([large, last?.large], (servers) => measure(10, servers))),
  ]
  report('«Hoy» beside', ['That', '«Hoy»', 'Target'], rows)
}
