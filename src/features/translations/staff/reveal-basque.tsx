'use client'

import { useDocumentInfo, usePreferences } from '@payloadcms/ui'
import { useSearchParams } from 'next/navigation'
import { type ReactNode, useEffect } from 'react'

import { hasOwnBasque } from '@/domain/translation'

const TRIES = 60
const PAUSE_MS = 80

/** Payload draws only the open tab, and of it only what is near the screen. */
async function showField(path: string, tab: string | null, hasLeft: () => boolean): Promise<void> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
    if (hasLeft()) return
    const input =
      document.getElementById(`field-${path.replaceAll('.', '__')}`) ??
      document.querySelector<HTMLElement>(`[data-field-path="${CSS.escape(path)}"] [contenteditable=true]`)
    if (input) {
      input.scrollIntoView({ block: 'center' })
      input.focus()
      return
    }
    const closed = document.querySelectorAll<HTMLElement>('.tabs-field__tab-button:not([class*="--active"])')
    const button = [...closed].find(({ textContent }) => textContent === tab)
    if (button) button.click()
    else window.scrollBy(0, window.innerHeight)
  }
}

/**
 * A form shows its Basque fields in a shop that has Basque on, when it holds some Basque, and when its address
 * names a field, to which it then goes: `?campo=home.titleEu&pestana=Inicio`.
 */
export function RevealBasque({ isOn }: { isOn: boolean }): ReactNode {
  const params = useSearchParams()
  const [path, tab] = [params.get('campo'), params.get('pestana')]
  const { preferencesKey = '', initialData } = useDocumentInfo()
  const { getPreference } = usePreferences()

  useEffect(() => {
    if (!path) return
    let hasLeft = false
    // When her preferences arrive, Payload opens the tab that she last used.
    void getPreference(preferencesKey).then(() => showField(path, tab, () => hasLeft))
    return () => {
      hasLeft = true
    }
  }, [getPreference, path, preferencesKey, tab])

  return (isOn || path !== null || hasOwnBasque(initialData)) && <span className="basque-shown" hidden />
}
