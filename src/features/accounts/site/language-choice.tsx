'use client'

import type { ReactNode } from 'react'

import type { Language } from '@/domain/client'
import { LOCALES } from '@/domain/locale'
import { useAction } from '@/ui/site/use-action'

import { chooseLanguageAction } from './actions'

const OWN_NAMES: Record<Language, string> = { es: 'Castellano', eu: 'Euskara', en: 'English', fr: 'Français' }

/** The site's languages, and the family's own if the shop has noted another. */
export function LanguageChoice({ current, done }: { current: Language; done: string }): ReactNode {
  const [busy, run] = useAction()
  return (
    <div className="flex flex-wrap gap-3">
      {[...new Set([...LOCALES, current])].map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-pressed={language === current}
          disabled={busy}
          className={language === current ? 'button' : 'button button--quiet'}
          onClick={() => {
            run(() => chooseLanguageAction({ language }), done)
          }}
        >
          {OWN_NAMES[language]}
        </button>
      ))}
    </div>
  )
}
