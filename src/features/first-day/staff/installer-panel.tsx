import type { ReactNode } from 'react'

import { TestMailButton } from '@/features/mail/staff/test-mail-button'
import { ChorePanel } from '@/features/today/staff/chore-panel'

import { installationGaps } from '../queries/installation-gaps'

export function InstallerPanel(): ReactNode {
  const chores = installationGaps()
  if (chores.length === 0) return null
  return (
    <ChorePanel list={{ title: 'Para quien instaló la tienda', count: chores.length, chores }}>
      <div className="button-row">
        <TestMailButton />
      </div>
    </ChorePanel>
  )
}
