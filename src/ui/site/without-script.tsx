import type { ReactNode } from 'react'

/** Once on every page. A browser shows it with JavaScript off, and `SCRIPT_CHECK` does when the scripts fail. */
export function NoScriptNotice({ children }: { children: string }): ReactNode {
  return (
    <noscript>
      <style>{'[data-needs-script] { display: none }'}</style>
      <p data-nosnippet className="bg-honey-soft px-5 py-2.5 text-center text-sm font-medium">
        {children}
      </p>
    </noscript>
  )
}

/** Controls that need JavaScript, and what takes their place when there is none. */
export function NeedsScript({
  otherwise,
  children,
}: {
  otherwise: ReactNode
  children: ReactNode
}): ReactNode {
  return (
    <>
      <div data-needs-script={otherwise ? '' : undefined} className="contents">
        {children}
      </div>
      {otherwise && <noscript>{otherwise}</noscript>}
    </>
  )
}
