'use client'

// The parts of the header that depend on the visitor. They find out in the browser, so the HTML is everyone's.
import { UserRound } from 'lucide-react'
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react'

import { useFromBrowser } from './from-browser'

interface LinkProps {
  href: string
  label: string
  className: string
}

/** Only a hint for the menu: the server checks the session itself. */
function useRole(): string | null {
  return useFromBrowser(() => /(?:^|; )berriro-role=(\w+)/.exec(document.cookie)?.[1] ?? null)
}

export function MenuLink({ href, label, className }: LinkProps): ReactNode {
  const path = useFromBrowser(() => location.pathname)
  return (
    <a href={href} className={className} aria-current={path === href ? 'page' : undefined}>
      {label}
    </a>
  )
}

export function AdminLink({ label, className }: Omit<LinkProps, 'href'>): ReactNode {
  return (
    (useRole() ?? 'customer') !== 'customer' && <MenuLink href="/admin" label={label} className={className} />
  )
}

export function AccountLink(props: LinkProps & { whenSignedIn: string }): ReactNode {
  const signedIn = useRole() !== null
  return (
    <a href={props.href} className={`${props.className} relative min-w-11 shrink-0 justify-center`}>
      <UserRound size={20} aria-hidden className={signedIn ? 'fill-sage' : undefined} />
      <span className="max-sm:sr-only lg:max-xl:sr-only">{props.label}</span>
      {signedIn && <span className="sr-only">{props.whenSignedIn}</span>}
    </a>
  )
}

/** A `<details>`, so it opens without JavaScript. With it, Escape or moving elsewhere closes it. */
export function Menu(props: ComponentProps<'details'>): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null)
  useEffect(() => {
    function dismiss(event: Event): void {
      const menu = ref.current
      if (!menu?.open) return
      const escaped = event instanceof KeyboardEvent && event.key === 'Escape'
      if (escaped) menu.querySelector('summary')?.focus()
      if (escaped || !menu.contains(event.target as Node)) menu.open = false
    }
    const listening = new AbortController()
    for (const name of ['keydown', 'pointerdown', 'focusin']) {
      document.addEventListener(name, dismiss, { signal: listening.signal })
    }
    return () => {
      listening.abort()
    }
  }, [])

  return <details ref={ref} {...props} />
}
