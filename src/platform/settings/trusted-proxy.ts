import { BlockList, isIPv6 } from 'node:net'

import { z } from 'zod'

const family = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4')

function oneOf(ranges: string[]): (peer: string) => boolean {
  const list = new BlockList()
  for (const [address = '', prefix] of ranges.map((range) => range.split('/'))) {
    if (prefix) list.addSubnet(address, Number(prefix), family(address))
    else list.addAddress(address, family(address))
  }
  return (peer) => list.check(peer, family(peer))
}

const ranges = z
  .string()
  .transform((text) => text.trim().split(/\s*,\s*/))
  .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])))

/** `TRUST_PROXY`, as a test of a connection's peer: everyone, no one, or some addresses and ranges. */
export const trustedProxySchema = z
  .union([z.stringbool(), ranges])
  .default(false)
  .transform((trusted) => (Array.isArray(trusted) ? oneOf(trusted) : () => trusted))
