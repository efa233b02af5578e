'use client'

import { type ReactNode, useEffect, useState } from 'react'

import { callServer } from '@/ui/call-server'

import { listTrialRecordsAction } from './actions'

/** Counted once somebody is about to remove them: with years of sample work, that is too slow for every «Hoy». */
export function TrialRecords(): ReactNode {
  const [records, setRecords] = useState('los datos de ejemplo')
  useEffect(() => {
    void callServer(listTrialRecordsAction).then((result) => {
      if (result.ok) setRecords(new Intl.ListFormat('es').format(result.value))
    })
  }, [])
  return records
}
