'use client'

import { type ReactNode, useState } from 'react'

import { conflictsOf } from '@/domain/edits'
import { normaliseIban } from '@/domain/iban'
import { isOutsideEea } from '@/domain/payments/eea'
import { wayOfPaying } from '@/domain/payments/texts'
import type { FieldErrors } from '@/domain/result'
import { inFours } from '@/domain/text'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import { byBank, type PaymentDetails, paymentDetailsOf } from '@/domain/valuation/state'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { Button } from '@/ui/admin/button'
import { ConflictNotice } from '@/ui/admin/conflict-notice'
import { TextInput } from '@/ui/admin/inputs'
import { ScriptedForm } from '@/ui/admin/scripted-form'
import { useUnsavedForm } from '@/ui/admin/unsaved-forms'

import type { BankAccount } from '../../queries/bank-accounts'
import { recordAccountAction } from './actions'

/** What has been typed and not saved, and what was stored when the typing began. */
export type AccountEdit = BankAccount & { seen: PaymentDetails }

function untouched({ valuation, client, offeredAccount }: LiveSheet): AccountEdit {
  const { iban, accountHolder } = offeredAccount ?? valuation
  return {
    iban: inFours(iban ?? ''),
    accountHolder: accountHolder ?? client?.name ?? '',
    seen: paymentDetailsOf(valuation),
  }
}

function isOvertaken(stored: PaymentDetails, { iban, accountHolder, seen }: AccountEdit): boolean {
  const typed = {
    paymentMethod: 'transferencia',
    iban: normaliseIban(iban),
    accountHolder: accountHolder.trim(),
  }
  return conflictsOf(stored, typed, seen).length > 0
}

function inWords(details: PaymentDetails): string {
  const holder = byBank(details.paymentMethod) && details.accountHolder
  return wayOfPaying(details, (iban) => inFours(normaliseIban(iban))) + (holder ? `, de ${holder}` : '')
}

function hintFor({ offeredAccount, valuation: { iban } }: LiveSheet): string | undefined {
  if (offeredAccount) return 'Es la cuenta que tiene en su ficha. Guárdala para usarla en este pago.'
  return iban && isOutsideEea(iban) ? `${OBSTACLES.outside_eea.text}.` : undefined
}

interface Props {
  sheet: LiveSheet
  edit: AccountEdit | null
  onEdit: (edit: AccountEdit) => void
  /** It has been saved or given up. */
  onDone: () => void
}

export function AccountForm({ sheet, edit, onEdit, onDone }: Props): ReactNode {
  const { id, valuation, change } = sheet
  const [errors, setErrors] = useState<FieldErrors>({})
  const shown = edit ?? untouched(sheet)

  async function save(request: AccountEdit & { despiteReturn?: boolean }): Promise<void> {
    const call = (): ReturnType<typeof recordAccountAction> => recordAccountAction({ id, ...request })
    const problems = await change(call, 'IBAN guardado correctamente', ['iban', 'accountHolder'])
    setErrors(problems ?? {})
    if (!problems) onDone()
  }

  function type(typed: Partial<AccountEdit>): void {
    onEdit({ ...shown, ...typed })
    setErrors({})
  }

  function discard(): void {
    setErrors({})
    onDone()
  }

  function saveOverTheirs(): void {
    const seen = paymentDetailsOf(valuation)
    type({ seen })
    void save({ ...shown, seen })
  }

  return (
    <ScriptedForm
      ref={useUnsavedForm(edit !== null && 'El IBAN está sin guardar')}
      className="stack"
      onReset={discard}
      onSubmit={() => save(shown)}
    >
      {valuation.ibanReturned && (
        <p className="notice notice--bad">
          El banco devolvió una transferencia a {inFours(valuation.iban ?? '')}. Pide otra cuenta a la
          familia.
        </p>
      )}
      <TextInput
        label="IBAN"
        value={shown.iban}
        hint={!edit && hintFor(sheet)}
        error={errors.iban}
        onChange={(typed) => {
          type({ iban: typed })
        }}
      />
      <TextInput
        label="Titular de la cuenta"
        value={shown.accountHolder}
        hint={
          !edit && valuation.iban && !valuation.accountHolder && 'Falta el titular: compruébalo y guárdalo.'
        }
        error={errors.accountHolder}
        onChange={(typed) => {
          type({ accountHolder: typed })
        }}
      />
      <div className="button-row">
        <Button type="submit">Guardar IBAN</Button>
        {errors.iban === OBSTACLES.returned_iban.text && (
          <Button onClick={() => void save({ ...shown, despiteReturn: true })}>Usarlo de todos modos</Button>
        )}
        {edit && <Button onClick={discard}>Descartar lo escrito</Button>}
      </div>
      {edit && isOvertaken(valuation, edit) && (
        <ConflictNotice
          label="Forma de pago"
          theirs={inWords(valuation)}
          mine={inWords({ ...edit, paymentMethod: 'transferencia' })}
          keepMine={saveOverTheirs}
          keepTheirs={discard}
        />
      )}
    </ScriptedForm>
  )
}
