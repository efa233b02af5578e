'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import { type Role, ROLE_NAMES, STAFF_ROLES, type StaffRole } from '@/domain/account'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { DialogButton, FormDialog } from '@/ui/admin/form-dialog'

import { changeRoleAction, makeStaffAction } from './actions'

const EXPLAINED: Record<StaffRole, string> = {
  assistant:
    'Recibe y valora bolsas, anota respuestas y entregas, y lleva las prendas y los mensajes. No ve IBAN ni NIF, no paga, y no entra en informes ni ajustes.',
  admin: 'Podrá ver y cambiarlo todo: también los IBAN, los pagos, las copias de seguridad y estas cuentas.',
}

interface Props {
  id: number
  email: string
  role: Role
}

function RoleDialog({ id, email, role, onClose }: Props & { onClose: () => void }): ReactNode {
  const [joining] = useState(role === 'customer')
  const [chosen, setChosen] = useState(role === 'customer' ? 'assistant' : role)
  return (
    <FormDialog
      title={joining ? `¿Hacer a ${email} personal de la tienda?` : `Rol de ${email}`}
      submit={joining ? 'Hacer personal' : 'Guardar'}
      fields={[]}
      action={() => (joining ? makeStaffAction : changeRoleAction)(id, chosen)}
      onDone={(done) => toast.success(done)}
      onClose={onClose}
    >
      {() => (
        <>
          <ChoiceGroup
            label="Rol"
            options={STAFF_ROLES}
            labels={ROLE_NAMES}
            value={chosen}
            onChoose={setChosen}
          />
          <p aria-live="polite">{EXPLAINED[chosen]}</p>
          {joining && (
            <p className="muted">
              Su contraseña actual dejará de valer y recibirá un enlace para elegir una más larga.
            </p>
          )}
        </>
      )}
    </FormDialog>
  )
}

export function RoleButton(props: Props): ReactNode {
  return (
    <DialogButton label={props.role === 'customer' ? 'Hacer personal' : 'Cambiar rol'}>
      {(close) => <RoleDialog {...props} onClose={close} />}
    </DialogButton>
  )
}
