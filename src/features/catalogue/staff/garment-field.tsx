import './styles.css'

import type { UIFieldServerProps } from 'payload'
import type { ReactNode } from 'react'

import { isInStock } from '@/domain/garment/garment'
import { situationOf } from '@/domain/garment/names'
import { garmentPath } from '@/features/garments/paths'
import { findGarment, findGarmentIdOf } from '@/features/garments/queries/read-garments'
import { Button } from '@/ui/admin/button'

import { HoldToggle } from './hold-toggle'
import { WhenSaved } from './when-saved'

/** On a product's form: what has become of its garment. */
export async function GarmentField({ req, id }: UIFieldServerProps): Promise<ReactNode> {
  const garmentId = id && (await findGarmentIdOf(req, Number(id)))
  const garment = garmentId && (await findGarment(req, garmentId))
  if (!garment) return null
  return (
    <div className="field-type product-garment">
      <p>{situationOf(garment)}.</p>
      <div className="button-row">
        {isInStock(garment) && (
          <WhenSaved otherwise="Para cambiar su reserva, guarda antes el producto.">
            <HoldToggle garment={{ id: garment.id, state: garment.state }} />
          </WhenSaved>
        )}
        <Button to={garmentPath(garment.id)}>Ver prenda</Button>
      </div>
    </div>
  )
}
