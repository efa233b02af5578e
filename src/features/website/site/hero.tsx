import type { ComponentType, ReactNode } from 'react'

import { langOf } from '@/domain/translation'
import { sourceOf } from '@/features/photos/queries/sources'
import type { Photo } from '@/payload-types'
import { Picture } from '@/ui/site/picture'

interface Props {
  kicker: ReactNode
  copy: { title: string; lead: string; photo?: number | Photo | null }
  /** These two take the place of the copy's own. */
  title?: string
  lead?: ReactNode
  Scene: ComponentType<{ className?: string }>
  /** The background class of the arch behind the drawing. */
  tint: string
  /** Leaves room for what follows to be seen without scrolling. */
  compact?: boolean
  children?: ReactNode
}

/** The top of a page: its words beside an arch that holds a drawing, or the photo that staff put in its place. */
export function Hero({ kicker, copy, title, lead, Scene, tint, compact, children }: Props): ReactNode {
  const photo = sourceOf(copy.photo)
  const width = compact ? `w-56 lg:w-64 ${photo ? '' : 'max-md:hidden'}` : 'w-60 md:w-72 lg:w-[25rem]'
  return (
    <header
      className={`page flex gap-x-12 gap-y-8 max-md:flex-col md:items-center md:justify-between ${compact ? 'py-8' : 'py-10 lg:py-16'}`}
    >
      <div className="grid max-w-2xl min-w-0 grid-cols-1 gap-4 sm:gap-5">
        <p className="kicker">{kicker}</p>
        <h1
          className={
            compact ? 'text-4xl leading-[1.1] lg:text-[3.5rem]' : 'text-[2.5rem] leading-[1.1] lg:text-[4rem]'
          }
        >
          {title ?? <span lang={langOf(copy, 'title')}>{copy.title}</span>}
        </h1>
        <p className="lead">{lead ?? <span lang={langOf(copy, 'lead')}>{copy.lead}</span>}</p>
        {children}
      </div>
      <div
        className={`relative aspect-[10/11] shrink-0 overflow-hidden rounded-[50%_50%_2rem_2rem/45.5%_45.5%_2rem_2rem] max-md:self-center ${width} ${tint}`}
      >
        {photo ? (
          <Picture source={photo} alt="" sizes="(min-width: 64rem) 25rem, 18rem" eager />
        ) : (
          <Scene className="absolute inset-x-[11%] bottom-[6%] w-[78%]" />
        )}
      </div>
    </header>
  )
}
