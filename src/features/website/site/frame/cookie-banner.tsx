'use client'

import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'

import type { es } from '../../texts/es'
import { setConsent, useConsent } from './consent'

/** An offer's page has an «Aceptar» and a «Rechazar» of its own, and nothing that needs consent. */
const OFFER_PAGE = /^(\/eu)?\/(v|cuenta\/valoracion)\//

/**
 * Early in the page for the keyboard, and drawn last. Sticky rather than fixed, so that the end of the page can
 * still be reached with it open.
 */
export function CookieBanner({ words, policy }: { words: typeof es.cookies; policy: string }): ReactNode {
  const consent = useConsent()
  const onOffer = OFFER_PAGE.test(usePathname())
  if (consent !== 'withdrawn' && (consent !== 'unasked' || onOffer)) return null
  return (
    <section
      id="cookies"
      aria-label={words.title}
      className="bg-paper border-line sticky bottom-0 z-30 order-last border-t"
    >
      <div className="page flex flex-wrap items-center justify-between gap-x-8 gap-y-2 py-3">
        <p className="grow basis-80 text-sm">
          {words.text}{' '}
          <a href={policy} className="link">
            {words.more}
          </a>
        </p>
        <div className="grid grid-cols-2 gap-2 max-sm:grow">
          {[false, true].map((accepted) => {
            const { label, name } = accepted ? words.accept : words.reject
            return (
              <button
                key={label}
                type="button"
                aria-label={name}
                className="button min-h-11"
                onClick={() => {
                  setConsent(accepted)
                }}
              >
                {label}
              </button>
            )
          })}
        </div>
      </div>
    </section>
  )
}

export function ChangeConsent({ label, className }: { label: string; className: string }): ReactNode {
  function askAgain(): void {
    setConsent(null)
    requestAnimationFrame(() => document.querySelector<HTMLElement>('#cookies button')?.focus())
  }
  return (
    <button type="button" className={className} onClick={askAgain}>
      {label}
    </button>
  )
}
