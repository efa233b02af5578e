'use client'

import { parseSearchParams, toast, useListQuery, useSelection } from '@payloadcms/ui'
import { useSearchParams } from 'next/navigation'
import type { Where } from 'payload'
import { type ReactNode, useState, useTransition } from 'react'

import { isSameValue } from '@/domain/edits'
import type { Result } from '@/domain/result'
import { counted } from '@/domain/text'
import { LISTING_PATH } from '@/features/listing/paths'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { TextInput } from '@/ui/admin/inputs'
import { ScriptedForm } from '@/ui/admin/scripted-form'
import { callServer } from '@/ui/call-server'

import { NEW_PRODUCT_PATH } from '../paths'
import { moveListToOutletAction, moveToOutletAction } from './actions'
import { type Tab, TABS } from './tabs'

function products(count: number): string {
  return counted(count, 'producto', 'productos')
}

function movedText(moved: number, sold: number): string {
  const left = sold > 0 ? `; ${counted(sold, 'vendido no cambia', 'vendidos no cambian')}` : ''
  return `${products(moved)} en el outlet${left}`
}

function OutletForm(): ReactNode {
  const { selectedIDs: ids, count } = useSelection()
  const { search, where } = parseSearchParams(useSearchParams())
  const [percent, setPercent] = useState('30')
  const [error, setError] = useState<string>()
  const [working, startWorking] = useTransition()

  async function move(): Promise<Result<number>> {
    // Once the whole list is selected, Payload counts every row and still names only those of this page.
    if (count > ids.length) return moveListToOutletAction({ search, where, count, percent })
    const result = await moveToOutletAction({ ids, percent })
    return result.ok ? { ...result, value: ids.length } : result
  }

  return (
    <ScriptedForm
      className="outlet-form"
      onSubmit={() => {
        startWorking(async () => {
          const result = await callServer(move)
          setError(result.ok ? undefined : result.message)
          if (result.ok) toast.success(movedText(result.value, count - result.value))
        })
      }}
    >
      <TextInput
        label="Descuento sobre el precio original (%)"
        inputMode="numeric"
        value={percent}
        error={error}
        onChange={setPercent}
      />
      <Button type="submit" look="primary" disabled={working}>
        Mover {products(count)} al outlet
      </Button>
    </ScriptedForm>
  )
}

interface Props {
  filters: Record<Tab, Where>
  names: Record<Tab, string>
}

/** Above the products' table: its tabs, the ways to new ones, and to the outlet for those that are ticked. */
export function ListTools({ filters, names }: Props): ReactNode {
  const { selectedIDs } = useSelection()
  const { data, query, handleWhereChange } = useListQuery()
  const isEmpty = data?.totalDocs === 0 && !query.search && Object.keys(query.where ?? {}).length === 0

  if (isEmpty) {
    return (
      <div className="product-tools product-tools--empty">
        <h2>No hay productos registrados</h2>
        <Button look="primary" to={NEW_PRODUCT_PATH}>
          Crear primer producto
        </Button>
        <Button to={LISTING_PATH}>Publicar prendas de una bolsa</Button>
      </div>
    )
  }
  return (
    <>
      <div className="product-tools">
        {selectedIDs.length > 0 ? (
          <OutletForm />
        ) : (
          <>
            <div className="button-row">
              <Button look="primary" to={LISTING_PATH}>
                Publicar prendas
              </Button>
              <Button to={NEW_PRODUCT_PATH}>Nuevo Producto</Button>
            </div>
            <p className="muted">Marca varios productos para moverlos al outlet.</p>
          </>
        )}
      </div>
      <div className="product-tabs">
        <ChoiceGroup
          label="Productos por situación"
          options={TABS}
          labels={names}
          value={TABS.find((tab) => isSameValue(query.where ?? {}, filters[tab]))}
          onChoose={(tab) => void handleWhereChange?.(filters[tab])}
        />
      </div>
    </>
  )
}
