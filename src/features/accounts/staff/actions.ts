'use server'

import type { PayloadRequest } from 'payload'
import { z } from 'zod'

import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { refreshAfterStep } from '@/platform/requests/refresh'
import { staffAction } from '@/platform/requests/staff-action'

import { accountAddressRequest, emailRequest, nameReviewRequest, roleRequest } from '../requests'
import { proposeEmail, withdrawEmailChange } from '../use-cases/change-email'
import { type Invitation, invite, inviteAgain } from '../use-cases/invite'
import { changeRole, linkAccount, makeStaff, removeStaff, unlinkAccount } from '../use-cases/manage-accounts'
import { requireSecondStep } from '../use-cases/require-second-step'
import { reviewName } from '../use-cases/review-name'
import { syncAccounts, type SyncReport } from '../use-cases/sync-accounts'

const NOT_INVITED = 'No se pudo enviar la invitación'

const SENT: Record<Invitation, (email: string) => string> = {
  invite: (email) => `Invitación enviada a ${email}`,
  recovery: (email) => `${email} ya tiene cuenta: le hemos enviado un enlace para recuperarla`,
  email_change: (email) =>
    `Esa familia ya tiene cuenta con otro email: hemos enviado a ${email} un enlace para cambiarlo`,
}

async function onAccount(
  work: (req: PayloadRequest) => Promise<string>,
  whenBroken = 'No se pudieron guardar los cambios',
): Promise<Result<string>> {
  return refreshAfterStep(await staffAction('manageAccounts', whenBroken, work))
}

export async function syncAccountsAction(): Promise<Result<SyncReport>> {
  return staffAction('manageAccounts', 'No se pudo sincronizar', (req) => syncAccounts(req, new Date()))
}

export async function inviteAction(raw: unknown): Promise<Result<string>> {
  return staffAction('manageAccounts', NOT_INVITED, async (req) => {
    const { email } = emailRequest.parse(raw)
    return SENT[await invite(req, email, new Date())](email)
  })
}

export async function inviteAgainAction(raw: unknown): Promise<Result<string>> {
  return onAccount(async (req) => {
    const account = accountAddressRequest.parse(raw)
    return SENT[await inviteAgain(req, account, new Date())](account.email)
  }, NOT_INVITED)
}

export async function proposeEmailAction(raw: unknown): Promise<Result<string>> {
  return onAccount(async (req) => {
    const change = accountAddressRequest.parse(raw)
    await proposeEmail(req, change, new Date())
    return `Enlace enviado a ${change.email}`
  })
}

export async function withdrawEmailChangeAction(raw: unknown): Promise<Result<string>> {
  return onAccount(async (req) => {
    await withdrawEmailChange(req, accountAddressRequest.parse(raw), new Date())
    return 'Cambio de email cancelado'
  })
}

export async function reviewNameAction(raw: unknown): Promise<Result<string>> {
  return onAccount(async (req) => {
    const review = nameReviewRequest.parse(raw)
    await reviewName(req, review)
    return review.adopt ? 'Nombre actualizado' : 'La ficha conserva su nombre'
  })
}

export async function linkAccountAction(user: unknown, client: unknown): Promise<Result<string>> {
  return onAccount(async (req) => {
    await linkAccount(req, idSchema.parse(user), idSchema.nullable().parse(client), new Date())
    return 'Cuenta vinculada'
  })
}

export async function unlinkAccountAction(user: unknown, client?: unknown): Promise<Result<string>> {
  return onAccount(async (req) => {
    await unlinkAccount(req, idSchema.parse(user), new Date(), idSchema.optional().parse(client))
    return 'Cuenta desvinculada'
  })
}

export async function makeStaffAction(user: unknown, role: unknown): Promise<Result<string>> {
  return onAccount(async (req) => {
    const { cancelledEmail } = await makeStaff(req, idSchema.parse(user), new Date(), roleRequest.parse(role))
    const done = 'Ya es personal. Le hemos enviado un enlace para elegir su contraseña'
    return cancelledEmail ? `${done}, y se ha cancelado su cambio de email a ${cancelledEmail}` : done
  })
}

export async function changeRoleAction(user: unknown, role: unknown): Promise<Result<string>> {
  return onAccount(async (req) => {
    await changeRole(req, idSchema.parse(user), roleRequest.parse(role))
    return 'Rol guardado'
  })
}

export async function requireSecondStepAction(raw: unknown): Promise<Result<string>> {
  return onAccount(async (req) => {
    const required = z.boolean().parse(raw)
    await requireSecondStep(req, required)
    return `La verificación en dos pasos ${required ? 'ya es' : 'ya no es'} obligatoria`
  })
}

export async function removeStaffAction(user: unknown): Promise<Result<string>> {
  return onAccount(async (req) => {
    await removeStaff(req, idSchema.parse(user))
    return 'Ya no es personal de la tienda'
  })
}
