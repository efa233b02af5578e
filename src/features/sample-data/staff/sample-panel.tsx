import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { isOnTrial } from '@/shop/trial'
import { Facts, Panel } from '@/ui/admin/layout'

import { listTrialRecords, sampleFamilySignIn } from '../queries/trial'
import { CreateSampleButton, RemoveSampleButton } from './sample-buttons'

export async function SamplePanel({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  if (!(await isOnTrial(req))) {
    const { docs } = await req.payload.find({
      collection: 'valuations',
      select: {},
      limit: 1,
      pagination: false,
      req,
    })
    if (docs.length > 0) return null
    return (
      <Panel title="Datos de ejemplo">
        <p>
          Antes de la primera valoración puedes llenar la tienda de familias y bolsas inventadas para
          practicar.
        </p>
        <div className="button-row">
          <CreateSampleButton />
        </div>
      </Panel>
    )
  }

  const { email, password } = sampleFamilySignIn()
  return (
    <Panel title="Datos de ejemplo">
      <p>Para verlo como una familia, entra con esta cuenta desde otro navegador o una ventana privada.</p>
      <Facts rows={{ Email: email, Contraseña: password }} />
      <div className="button-row">
        <RemoveSampleButton items={await listTrialRecords(req)} />
      </div>
    </Panel>
  )
}
