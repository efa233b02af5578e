'use server'

import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { staffAction } from '@/platform/requests/staff-action'

import { emailRequest } from '../requests'
import { invite } from '../use-cases/invite'
import { linkAccount, makeStaff, removeStaff, unlinkAccount } from '../use-cases/manage-accounts'
import { syncAccounts, type SyncReport } from '../use-cases/sync-accounts'

const NOT_SAVED = 'No se pudieron guardar los cambios'

export async function syncAccountsAction(): Promise<Result<SyncReport>> {
  return staffAction('No se pudo sincronizar', (req) => syncAccounts(req, new Date()))
}

export async function inviteAction(raw: unknown): Promise<Result<string>> {
  return staffAction('No se pudo enviar la invitación', async (req) => {
    const { email } = emailRequest.parse(raw)
    return (await invite(req, email, new Date())) === 'invite'
      ? `Invitación enviada a ${email}`
      : `${email} ya tiene cuenta: le hemos enviado un enlace para recuperarla`
  })
}

export async function linkAccountAction(user: unknown, client: unknown): Promise<Result<string>> {
  return staffAction(NOT_SAVED, async (req) => {
    await linkAccount(req, idSchema.parse(user), idSchema.nullable().parse(client), new Date())
    return 'Cuenta vinculada'
  })
}

export async function unlinkAccountAction(user: unknown): Promise<Result<string>> {
  return staffAction(NOT_SAVED, async (req) => {
    await unlinkAccount(req, idSchema.parse(user), new Date())
    return 'Cuenta desvinculada'
  })
}

export async function makeStaffAction(user: unknown): Promise<Result<string>> {
  return staffAction(NOT_SAVED, async (req) => {
    await makeStaff(req, idSchema.parse(user), new Date())
    return 'Ya es personal. Le hemos enviado un enlace para elegir su contraseña'
  })
}

export async function removeStaffAction(user: unknown): Promise<Result<string>> {
  return staffAction(NOT_SAVED, async (req) => {
    await removeStaff(req, idSchema.parse(user))
    return 'Ya no es personal de la tienda'
  })
}
