'use client'

import './styles.css'

import { type ReactNode, useState } from 'react'

import { garmentNumber } from '@/domain/garment/number'
import type { Stock } from '@/domain/label-stock'
import { Button } from '@/ui/admin/button'
import { SelectInput, TextInput } from '@/ui/admin/inputs'
import { Panel } from '@/ui/admin/layout'
import { ScriptedForm } from '@/ui/admin/scripted-form'
import { useSubmission } from '@/ui/admin/use-submission'
import { newUid } from '@/ui/uid'

import { makeLooseGarmentsAction } from './actions'
import { CancelButton, PrintTags } from './bulk-actions'
import { binder, DescriptionFields } from './fields'

const BLANK = { code: '', priceCents: '', quantity: '1', size: '', condition: '', brand: '', costCents: '' }

interface Props {
  codes: [code: string, label: string][]
  labelStock: Stock
  withCost: boolean
  /** The newest garments whose tag is due. Two garments must never get the same tag. */
  due: number[]
}

interface Batch {
  ids: number[]
  name: string
}

function numbersOf(ids: number[]): string {
  return [...new Set([Math.min(...ids), Math.max(...ids)])].map(garmentNumber).join(' a ')
}

export function LooseForm({ codes, labelStock, withCost, due }: Props): ReactNode {
  const [typed, setTyped] = useState(BLANK)
  const [uid, setUid] = useState(newUid)
  const [batches, setBatches] = useState<Batch[]>([])
  const { errors, failure, working, submit, clearErrors } = useSubmission({
    fields: Object.keys(BLANK),
    action: () => makeLooseGarmentsAction({ ...typed, uid }),
    onDone(ids) {
      const name = [codes.find(([code]) => code === typed.code)?.[1], typed.size].filter(Boolean).join(' · ')
      setBatches([{ ids, name }, ...batches])
      // The next pile is usually of the same kind.
      setTyped({ ...typed, priceCents: '', quantity: '1', brand: '', costCents: '' })
      clearErrors()
    },
    onClose() {
      setUid(newUid())
    },
  })
  const untagged = batches.flatMap(({ ids }) => ids).filter((id) => due.includes(id))
  const bind = binder(typed, errors, setTyped)

  return (
    <>
      <Panel title="Añadir prendas">
        <ScriptedForm className="stack" onSubmit={submit}>
          <div className="field-grid">
            <SelectInput label="Código" blank="Elige uno" options={codes} {...bind('code')} />
            <TextInput label="Precio" inputMode="decimal" {...bind('priceCents')} />
            <TextInput label="Cantidad" inputMode="numeric" {...bind('quantity')} />
            <DescriptionFields bind={bind} />
            {withCost && (
              <TextInput
                label="Coste de cada una"
                hint="Vacío si no se sabe; 0 si es un regalo."
                inputMode="decimal"
                {...bind('costCents')}
              />
            )}
          </div>
          {failure && (
            <p role="alert" className="field__error">
              {failure}
            </p>
          )}
          <div className="button-row">
            <Button look="primary" type="submit" disabled={working}>
              Añadir
            </Button>
          </div>
        </ScriptedForm>
      </Panel>
      {batches.length > 0 && (
        <Panel title="Añadidas ahora">
          {untagged.length > 0 && (
            <div className="bottom-bar garment-bar">
              <PrintTags which={untagged} labelStock={labelStock} />
            </div>
          )}
          <ul className="work-rows" aria-live="polite">
            {batches.map(({ ids, name }) => (
              <li key={ids[0]}>
                <p>
                  <strong>
                    {ids.length} × {name}
                  </strong>
                  <small className="muted">{numbersOf(ids)}</small>
                </p>
                <CancelButton
                  ids={ids}
                  onDone={() => {
                    setBatches((all) => all.filter((batch) => batch.ids !== ids))
                  }}
                />
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  )
}
