import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { isOnTrial } from '@/shop/trial'
import { ActionButton } from '@/ui/admin/action-button'
import { Facts, Panel } from '@/ui/admin/layout'

import { sampleFamilySignIn } from '../queries/trial'
import { hasValuations } from '../use-cases/start-trial'
import { createSampleDataAction, removeSampleDataAction } from './actions'
import { TrialRecords } from './trial-records'

export async function SamplePanel({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  if (!(await isOnTrial(req))) {
    if (await hasValuations(req)) return null
    return (
      <Panel title="Datos de ejemplo">
        <p>
          Antes de la primera valoración puedes llenar la tienda de familias y bolsas inventadas para
          practicar.
        </p>
        <div className="button-row">
          <ActionButton action={createSampleDataAction} busy="Creando...">
            Crear datos de ejemplo
          </ActionButton>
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
        <ActionButton
          action={removeSampleDataAction}
          look="danger"
          question="¿Borrar los datos de ejemplo?"
          explanation={
            <>
              Se borrarán <TrialRecords />. Eso incluye todas las valoraciones hechas durante la prueba,
              también las tuyas, y los productos que salieron de ellas. Los ejemplos que has editado son tuyos
              y se quedan. La numeración vuelve a donde estaba.
            </>
          }
          confirm="Borrar"
          busy="Borrando..."
        >
          Borrar datos de ejemplo
        </ActionButton>
      </div>
    </Panel>
  )
}
