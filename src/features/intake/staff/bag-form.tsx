'use client'

import { type ReactNode, useState, useTransition } from 'react'

import { type Language, LANGUAGE_NAMES, LANGUAGES } from '@/domain/client'
import { shownEmail } from '@/domain/client-email'
import type { Failure } from '@/domain/result'
import type { ClientChoice, Sheet } from '@/features/valuations/queries/read-sheet'
import { valuationApi } from '@/features/valuations/staff/api'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { Panel } from '@/ui/admin/layout'
import { ScriptedForm } from '@/ui/admin/scripted-form'
import { InputField } from '@/ui/field'
import { focusFirstError, formValues } from '@/ui/form-values'
import { newUid } from '@/ui/uid'

import { ClientButtons } from './find-family'
import { unansweredBag } from './unanswered-bag'

interface Props {
  /** A client, or what was searched for in vain: the start of a new one's name or phone. */
  family: ClientChoice | string
  onFamily: (family: ClientChoice | null) => void
  onReceived: (sheet: Sheet) => void
}

function NewFamilyFields({ typed, failure }: { typed: string; failure: Failure | null }): ReactNode {
  const [language, setLanguage] = useState<Language>('es')
  const [name, phone] = /^[\d\s+]+$/.test(typed) ? ['', typed] : [typed, '']
  return (
    <>
      <div className="field-grid">
        <InputField
          name="newClient.name"
          label="Nombre y apellidos"
          autoComplete="off"
          autoCapitalize="words"
          autoFocus={!name}
          defaultValue={name}
          error={failure?.fields['newClient.name']}
        />
        <InputField
          name="newClient.phone"
          label="Teléfono"
          type="tel"
          autoComplete="off"
          autoFocus={Boolean(name)}
          defaultValue={phone}
          error={failure?.fields['newClient.phone']}
        />
      </div>
      <input type="hidden" name="language" value={language} />
      <ChoiceGroup
        label="Idioma"
        options={LANGUAGES}
        labels={LANGUAGE_NAMES}
        value={language}
        onChoose={setLanguage}
      />
    </>
  )
}

export function BagForm({ family, onFamily, onReceived }: Props): ReactNode {
  const [uid] = useState(newUid)
  const [failure, setFailure] = useState<(Failure & { besideField: boolean }) | null>(null)
  const [lookalikes, setLookalikes] = useState<ClientChoice[]>([])
  const [saving, startSaving] = useTransition()
  const isNew = typeof family === 'string'
  const warned = isNew && lookalikes.length > 0

  async function save(form: HTMLFormElement): Promise<void> {
    const { receivedCount, language, 'newClient.name': name, 'newClient.phone': phone } = formValues(form)
    const who = isNew
      ? { newClient: { name, phone, language }, notADuplicate: warned }
      : { client: family.id }
    unansweredBag.write(uid)
    const result = await valuationApi.receive({ uid, receivedCount, ...who })
    setFailure(result.ok ? null : { ...result, besideField: focusFirstError(form, result.fields) })
    if (!result.ok) return
    if ('lookalikes' in result.value) setLookalikes(result.value.lookalikes)
    else onReceived(result.value)
  }

  const back = (
    <Button
      disabled={saving}
      onClick={() => {
        onFamily(null)
      }}
    >
      Buscar otra
    </Button>
  )
  return (
    <Panel title={isNew ? 'Familia nueva' : family.name} actions={back}>
      <ScriptedForm
        className="stack"
        onChange={({ target }) => {
          if (target.name !== 'receivedCount') setLookalikes([])
        }}
        onSubmit={(form) => {
          startSaving(() => save(form))
        }}
      >
        {isNew ? (
          <NewFamilyFields typed={family} failure={failure} />
        ) : (
          <p className="muted">
            {[family.phone, shownEmail(family), family.code].filter(Boolean).join(' · ')}
          </p>
        )}
        <InputField
          name="receivedCount"
          label="Prendas recibidas"
          hint="Opcional: puedes contarlas después."
          inputMode="numeric"
          autoComplete="off"
          autoFocus={!isNew}
          error={failure?.fields.receivedCount}
        />
        {warned && (
          <div className="notice stack" role="alert">
            <p>
              <strong>Puede que ya tenga ficha.</strong> Si es una de estas, elígela:
            </p>
            <ClientButtons clients={lookalikes} onChoose={onFamily} />
          </div>
        )}
        {failure && !failure.besideField && (
          <p role="alert" className="field__error">
            {failure.message}
          </p>
        )}
        <div className="button-row">
          <Button look="primary" type="submit" disabled={saving}>
            {warned ? 'Es otra familia: recibir bolsa' : 'Recibir bolsa'}
          </Button>
        </div>
      </ScriptedForm>
    </Panel>
  )
}
