'use client'

import { useDocumentDrawer } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'

import { formatEuros } from '@/domain/money'
import { garments } from '@/domain/text'
import { totalsOf } from '@/domain/valuation/amounts'
import { progress } from '@/features/valuations/staff/totals'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'

import { LinePad, type LinePadProps } from './line-pad'

/** A new code is made in a drawer, so that what has been typed on the page stays. */
export function AddLinePanel({
  receivedCount,
  ...props
}: LinePadProps & { receivedCount: number }): ReactNode {
  const router = useRouter()
  const [CodeDrawer, , { openDrawer, closeDrawer }] = useDocumentDrawer({ collectionSlug: 'codes' })
  const hasCodes = props.palette.codes.length > 0
  const { acceptedCount, payoutCents } = totalsOf(props.lines)
  // Also up here, because a tablet's keyboard covers the bar of totals.
  const actions = (
    <>
      <strong className="running-total">
        {receivedCount > 0 ? progress(acceptedCount, receivedCount) : garments(acceptedCount)} ·{' '}
        {formatEuros(payoutCents)}
      </strong>
      <Button onClick={openDrawer}>Nuevo código</Button>
    </>
  )

  return (
    <Panel title="Nueva línea" actions={hasCodes && actions}>
      {hasCodes ? (
        <LinePad {...props} />
      ) : (
        <div className="empty">
          <p>
            Todavía no hay códigos. Un código dice qué tipo de prenda es y qué parte de su precio cobra la
            familia.
          </p>
          <Button look="primary" onClick={openDrawer}>
            Crear el primer código
          </Button>
        </div>
      )}
      <CodeDrawer
        redirectAfterCreate={false}
        onSave={() => {
          closeDrawer()
          router.refresh()
        }}
      />
    </Panel>
  )
}
