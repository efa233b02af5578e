import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { ActionButton } from '@/ui/admin/action-button'
import { Badge, Panel } from '@/ui/admin/layout'

import { SECOND_STEP_PATH } from '../paths'
import { requireSecondStepAction } from './actions'

export async function SecondStepPanel({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  const { secondStepRequired: required } = await req.payload.findGlobal({ slug: 'security', req })
  const own = req.user?.secondStep === 'on'
  return (
    <Panel
      title="Verificación en dos pasos"
      actions={<Badge tone={required ? 'good' : 'quiet'}>{required ? 'Obligatoria' : 'Opcional'}</Badge>}
    >
      <p className="muted">
        Con ella, para entrar hace falta la contraseña y un código del móvil.{' '}
        {own ? 'Tú ya la tienes.' : 'Activa la tuya, y después podrás exigirla a todo el personal.'}{' '}
        <a href={SECOND_STEP_PATH}>{own ? 'Ver la mía' : 'Activar la mía'}</a>
      </p>
      {own && (
        <div className="button-row">
          <ActionButton
            action={requireSecondStepAction.bind(null, !required)}
            question={required ? '¿Dejar de exigirla?' : '¿Exigirla a todo el personal?'}
            explanation={
              required
                ? 'Quien ya la tiene la conserva.'
                : 'Quien no la tenga no podrá hacer nada más hasta activarla, desde ahora mismo.'
            }
          >
            {required ? 'Dejar de exigirla' : 'Exigirla al personal'}
          </ActionButton>
        </div>
      )}
    </Panel>
  )
}
