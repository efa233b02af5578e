'use client'

import { toast } from '@payloadcms/ui'
import { Ellipsis } from 'lucide-react'
import { type ReactNode, useState, useTransition } from 'react'

import { isInStock } from '@/domain/garment/garment'
import { canBeShown } from '@/domain/garment/listing'
import { garmentPath } from '@/features/garments/paths'
import { sellGarmentAction } from '@/features/garments/staff/actions'
import { StepDialog } from '@/features/garments/staff/step-dialog'
import { listingPath } from '@/features/listing/paths'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { callServer } from '@/ui/call-server'
import { useHydrated } from '@/ui/use-hydrated'

import { editProductPath } from '../paths'
import { deleteProductAction, markProductAction, type Marks } from './actions'
import { type GarmentRef, HoldToggle } from './hold-toggle'

interface Props {
  id: number
  name: string
  active: boolean
  isScheduled: boolean
  hasPicture: boolean
  garment: GarmentRef
}

type Choice = 'sell' | 'unsell' | 'publish' | 'photograph' | 'activate' | 'deactivate'

const MARKS: Record<Exclude<Choice, 'photograph'>, [label: string, marks: Marks]> = {
  sell: ['Vendido', { sold: true }],
  unsell: ['Deshacer venta', { sold: false }],
  publish: ['Publicar ya', { publishNow: true }],
  activate: ['Activar', { active: true }],
  deactivate: ['Desactivar', { active: false }],
}

/** What can be done with it, the likeliest first. */
function choicesFor({ active, isScheduled, hasPicture, garment }: Props): Choice[] {
  const toggle = active ? 'deactivate' : 'activate'
  if (!isInStock(garment)) return canBeShown(garment) ? ['unsell', toggle] : []
  if (active) return isScheduled ? ['publish', 'sell', toggle] : ['sell', toggle]
  return hasPicture ? [toggle, 'sell'] : ['photograph', toggle, 'sell']
}

export function RowActions(product: Props): ReactNode {
  const { id, name, garment } = product
  const [working, startWorking] = useTransition()
  const [unfolded, setUnfolded] = useState(false)
  const hydrated = useHydrated()
  const [hold, setHold] = useState<string>()
  const [main, ...others] = choicesFor(product)

  function mark(marks: Marks): void {
    startWorking(async () => {
      const result = await callServer(() => markProductAction(id, marks))
      if (!result.ok) {
        if (result.code === 'reservada') setHold(result.message)
        else toast.error(result.message)
      } else if (marks.sold) {
        const undo = (): void => {
          mark({ sold: false })
        }
        toast.success(`Vendido: ${name}`, { action: { label: 'Deshacer', onClick: undo } })
      } else toast.success('Producto actualizado')
    })
  }

  async function remove(): Promise<void> {
    const result = await callServer(() => deleteProductAction(id))
    if (result.ok) toast.success('Producto eliminado')
    else toast.error(result.message)
  }

  function buttonFor(choice: Choice): ReactNode {
    const look = choice === main && choice !== 'unsell' ? 'primary' : 'secondary'
    if (choice === 'photograph') {
      return (
        <Button key={choice} look={look} to={listingPath({ garmentId: garment.id })}>
          Hacer foto
        </Button>
      )
    }
    const [label, marks] = MARKS[choice]
    return (
      <Button
        key={choice}
        look={look}
        disabled={working}
        onClick={() => {
          mark(marks)
        }}
      >
        {label}
      </Button>
    )
  }

  return (
    <div className="product-actions" role="group" aria-label={name}>
      {main ? buttonFor(main) : <Button to={garmentPath(garment.id)}>Ver prenda</Button>}
      <button
        type="button"
        className="product-actions__more"
        aria-label="Más acciones"
        aria-expanded={unfolded}
        disabled={!hydrated}
        onClick={() => {
          setUnfolded(!unfolded)
        }}
      >
        <Ellipsis aria-hidden />
      </button>
      {unfolded && (
        <div className="product-actions__others">
          <HoldToggle garment={garment} />
          {others.map(buttonFor)}
          <Button to={editProductPath(id)}>Editar</Button>
          <ConfirmButton
            look="danger"
            question="¿Eliminar producto?"
            explanation={`Se eliminará «${name}». Esta acción no se puede deshacer.`}
            confirm="Eliminar"
            confirming="Eliminando..."
            onConfirm={remove}
          >
            Eliminar
          </ConfirmButton>
        </div>
      )}
      {hold && (
        <StepDialog
          id={garment.id}
          title="¿Vender una prenda reservada?"
          submit="Vender"
          action={sellGarmentAction}
          input={{ despiteHold: true }}
          done={() => `Vendido: ${name}`}
          onClose={() => {
            setHold(undefined)
          }}
        >
          {() => <p>{hold}.</p>}
        </StepDialog>
      )}
    </div>
  )
}
