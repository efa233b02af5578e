'use client'

import { useDocumentDrawer } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import type { ComponentProps, ReactNode } from 'react'

import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'

import { LineForm } from './line-form'

/** A new code is made in a drawer, so that what has been typed on the page stays. */
export function AddLinePanel(props: ComponentProps<typeof LineForm>): ReactNode {
  const router = useRouter()
  const [CodeDrawer, , { openDrawer, closeDrawer }] = useDocumentDrawer({ collectionSlug: 'codes' })
  const hasCodes = props.codes.length > 0

  return (
    <Panel title="Nueva línea" actions={hasCodes && <Button onClick={openDrawer}>Nuevo código</Button>}>
      {hasCodes ? (
        <LineForm {...props} />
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
