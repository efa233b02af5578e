'use client'

import { toast, useListQuery, useSelection } from '@payloadcms/ui'
import { type ReactNode, useState, useTransition } from 'react'

import { counted } from '@/domain/text'
import { Button } from '@/ui/admin/button'
import { InputField } from '@/ui/field'
import { reach } from '@/ui/reach'

import { NEW_PRODUCT_PATH } from '../paths'
import { moveToOutletAction } from './actions'

function OutletForm({ ids }: { ids: (number | string)[] }): ReactNode {
  const [percent, setPercent] = useState('30')
  const [error, setError] = useState<string>()
  const [working, startWorking] = useTransition()
  const products = counted(ids.length, 'producto', 'productos')

  return (
    <form
      className="outlet-form"
      onSubmit={(event) => {
        event.preventDefault()
        startWorking(async () => {
          const result = await reach(() => moveToOutletAction({ ids, percent }))
          setError(result.ok ? undefined : result.message)
          if (result.ok) toast.success(`${products} en el outlet`)
        })
      }}
    >
      <InputField
        label="Descuento sobre el precio original (%)"
        inputMode="numeric"
        value={percent}
        error={error}
        onChange={({ target }) => {
          setPercent(target.value)
        }}
      />
      <Button type="submit" look="primary" disabled={working}>
        Mover {products} al outlet
      </Button>
    </form>
  )
}

/** Above the products' table: the way to a new one, and to the outlet for those that are ticked. */
export function ListTools(): ReactNode {
  const { selectedIDs } = useSelection()
  const { data, query } = useListQuery()
  const isEmpty = data?.totalDocs === 0 && !query.search && Object.keys(query.where ?? {}).length === 0

  if (isEmpty) {
    return (
      <div className="product-tools product-tools--empty">
        <h2>No hay productos registrados</h2>
        <Button look="primary" to={NEW_PRODUCT_PATH}>
          Crear primer producto
        </Button>
      </div>
    )
  }
  return (
    <div className="product-tools">
      <Button look="primary" to={NEW_PRODUCT_PATH}>
        Nuevo Producto
      </Button>
      {selectedIDs.length > 0 ? (
        <OutletForm ids={selectedIDs} />
      ) : (
        <p className="muted">Marca varios productos para moverlos al outlet.</p>
      )}
    </div>
  )
}
