import { useEffect, useRef, useState } from 'react'

import { type Day, dayOf } from '@/domain/days'

import { scanningApi } from './api'

const TICK_MS = 5_000

/**
 * The shop's day on a screen that stays open past midnight, or offline, on a device whose own date may be wrong.
 * `today` is for showing, and `dayNow` for the moment of a scan.
 */
export function useToday(whenOpened: Day): { today: Day; dayNow: () => Day } {
  const [today, setToday] = useState(whenOpened)
  const clockError = useRef(0)

  useEffect(() => {
    void scanningApi.clock().then((result) => {
      if (result.ok) clockError.current = Date.now() - result.value
    })
    const ticking = setInterval(() => {
      setToday(dayOf(new Date(Date.now() - clockError.current)))
    }, TICK_MS)
    return () => {
      clearInterval(ticking)
    }
  }, [])

  return { today, dayNow: () => dayOf(new Date(Date.now() - clockError.current)) }
}
