import type { ReactNode } from 'react'

import { startingCopy } from '@/domain/copy/copy'
import { guidePath } from '@/features/guide/paths'
import { INTAKE_PATH } from '@/features/intake/paths'
import { SHOP_DETAILS_PATH } from '@/features/website/queries/unset-details'
import type { ScreenProps } from '@/shop/feature'
import { ActionButton } from '@/ui/admin/action-button'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'

import { stepsLeft } from '../queries/steps-left'
import { OWN_FIGURES } from '../use-cases/settle-figures'
import { addUsualCodesAction, settleFiguresAction } from './actions'

const CLAIMS = new Intl.ListFormat('es').format(
  OWN_FIGURES.map((name) => startingCopy.es.figures[name]).map(({ value, text }) => `«${value} ${text}»`),
)

function Step({ name, why, children }: { name: string; why: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <p>
        <strong>{name}</strong>
        <small className="muted">{why}</small>
      </p>
      <div className="button-row">{children}</div>
    </li>
  )
}

export async function FirstSteps({ req }: ScreenProps): Promise<ReactNode> {
  const { details, codes, figures, firstBag } = await stepsLeft(req)
  const count = [details.length > 0, codes, figures, firstBag].filter(Boolean).length
  if (count === 0) return null
  return (
    <Panel
      title="Primeros pasos"
      count={count}
      actions={<Button to={guidePath('antes-de-abrir')}>Leer la guía</Button>}
    >
      <ul className="work-rows">
        {details.length > 0 && (
          <Step name="Cuenta quién eres y dónde estás" why={`Sin rellenar: ${details.join(', ')}.`}>
            <Button to={SHOP_DETAILS_PATH}>Rellenar</Button>
          </Step>
        )}
        {codes && (
          <Step
            name="Decide cuánto pagas por cada clase de prenda"
            why="Cada clase es un código, con la parte del precio que cobra la familia. Sin ellos no se puede valorar."
          >
            <ActionButton action={addUsualCodesAction}>Usar códigos habituales</ActionButton>
            <Button to="/admin/collections/codes/create">Crear los míos</Button>
          </Step>
        )}
        {figures && (
          <Step name="Confirma las cifras de tu web" why={`De momento dice ${CLAIMS}.`}>
            <ActionButton action={settleFiguresAction.bind(null, 'blank')}>Dejarlas en blanco</ActionButton>
            <ActionButton action={settleFiguresAction.bind(null, 'confirm')}>Son ciertas</ActionButton>
            <Button to="/admin/globals/figures">Poner las mías</Button>
          </Step>
        )}
        {firstBag && (
          <Step
            name="Recibe tu primera bolsa"
            why="Si prefieres ensayar antes, crea los datos de ejemplo, aquí abajo."
          >
            <Button to={INTAKE_PATH}>Ir a Recepción</Button>
          </Step>
        )}
      </ul>
    </Panel>
  )
}
