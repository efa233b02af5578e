import { useNav } from '@payloadcms/ui'
import { useEffect, useLayoutEffect, useRef } from 'react'

/**
 * Open only once someone has asked for it. Payload opens it at every load until it has measured the window,
 * which on a tablet throws the screen sideways and back, and a tap at that moment misses.
 */
export function useSidebarOpen(): boolean {
  const { navOpen, setNavOpen } = useNav()
  const asked = useRef(false)

  useEffect(() => {
    const notice = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('.nav-toggler')) asked.current = true
    }
    document.addEventListener('click', notice, true)
    return () => {
      document.removeEventListener('click', notice, true)
    }
  }, [])
  useLayoutEffect(() => {
    if (navOpen && !asked.current) setNavOpen(false)
  }, [navOpen, setNavOpen])

  return navOpen
}
