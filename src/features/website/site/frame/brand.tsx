import type { ReactNode } from 'react'

import { logoOf } from '@/features/photos/queries/logo'
import type { Shop } from '@/payload-types'
import { ShopMark } from '@/ui/logo'

import { SiteLink } from '../site-link'

/** A generous width for one letter of the display face, in ems. */
const LETTER_WIDTH = 0.62
/** With more letters in a line than this, a tight header gives the drawing's room to the name. */
const SHORT_LINE = 10

/** The letters in the longer line, when the name is broken in two at its best space. */
function longerLine(name: string): number {
  const breaks = Array.from(name.matchAll(/ /g), ({ index }) => Math.max(index, name.length - index - 1))
  return Math.min(name.length, ...breaks)
}

/** The shop's name, as large as fits in the room that the menu leaves. The server sizes it, so nothing moves. */
export function Brand({ shop }: { shop: Shop }): ReactNode {
  const { name } = shop
  const letters = longerLine(name)
  const ems = (letters * LETTER_WIDTH).toFixed(2)
  const whenTight = letters > SHORT_LINE ? '@max-[10rem]:[--drawing:0rem] @max-[10rem]:[&>svg]:hidden' : ''
  return (
    <div className="@container min-w-0 flex-1">
      <SiteLink
        href="/"
        className={`font-display flex min-h-11 w-fit max-w-full items-center gap-1.5 [--drawing:2.875rem] ${whenTight}`}
      >
        <ShopMark name={name} logo={logoOf(shop)} className="aspect-square h-10 not-only:shrink-0">
          <span
            className="min-w-0 leading-[1.05]"
            style={{ fontSize: `clamp(0.75rem, (100cqi - var(--drawing)) / ${ems}, 1.625rem)` }}
          >
            {name}
          </span>
        </ShopMark>
      </SiteLink>
    </div>
  )
}
