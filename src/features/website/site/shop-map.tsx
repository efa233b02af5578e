'use client'

import { MapPin } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import { useHydrated } from '@/ui/use-hydrated'

import type { es } from '../texts/es'
import { useConsent } from './frame/consent'

interface Props {
  link: string
  embed: string
  words: typeof es.map
}

function MapOrOffer({ link, embed, words, accepted }: Props & { accepted: boolean }): ReactNode {
  const [asked, setAsked] = useState(false)
  const hydrated = useHydrated()

  return (
    <section aria-label={words.title} className="stitched bg-sage-soft col-span-full h-96 overflow-hidden">
      {asked || accepted ? (
        <iframe src={embed} title={words.title} referrerPolicy="no-referrer" className="size-full" />
      ) : (
        <div className="grid h-full place-content-center justify-items-center gap-4 p-8 text-center">
          <MapPin size={48} strokeWidth={1.25} aria-hidden className="fill-terra" />
          <p className="max-w-sm">{words.notice}</p>
          <div className="actions justify-center">
            <button
              type="button"
              className="button"
              disabled={!hydrated}
              onClick={() => {
                setAsked(true)
              }}
            >
              {words.show}
            </button>
            <a href={link} rel="noreferrer" className="button button--quiet">
              {words.open}
            </a>
          </div>
        </div>
      )}
    </section>
  )
}

/** Google hears nothing until the visitor has accepted cookies, or asks for this one map. A later choice undoes the asking. */
export function ShopMap(props: Props): ReactNode {
  const consent = useConsent()
  return <MapOrOffer key={consent} {...props} accepted={consent === 'accepted'} />
}
