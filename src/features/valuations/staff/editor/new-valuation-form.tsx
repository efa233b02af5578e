'use client'

import { toast } from '@payloadcms/ui'
import { Trash2 } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'

import { parseWhole } from '@/domain/money'
import { type FieldErrors, invalidInput } from '@/domain/result'
import { LIMITS, lineAmounts, totalsOf } from '@/domain/valuation/amounts'
import {
  lineSchema,
  type NewValuationInput,
  newValuationSchema,
  type TypedLine,
} from '@/domain/valuation/inputs'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { Panel } from '@/ui/admin/layout'
import { InputField } from '@/ui/field'
import { useHydrated } from '@/ui/use-hydrated'

import { valuationApi } from '../api'
import { VALUATIONS_PATH } from '../paths'
import type { CodeChoice } from '../read-sheet'
import { AddLinePanel } from './add-line-panel'
import { HeaderFields, headerRequest, type TypedHeader } from './header-fields'
import { LineTable, type ShownLine } from './line-table'
import { TotalsFacts } from './totals'
import { discardDraft, useDraft } from './use-draft'

type Intent = NewValuationInput['intent']

interface Props {
  header: TypedHeader
  provisionalNumber: number
  codes: CodeChoice[]
  netFactorBp: number
}

function shown(typed: TypedLine, { codes, netFactorBp }: Props): ShownLine {
  const { uid, code, quantity, price: priceCents } = lineSchema.parse(typed)
  const { label, costBp } = codes.find((each) => each.code === code) ?? {
    label: 'Código eliminado',
    costBp: 0,
  }
  const price = { priceCents, quantity, costBp }
  return { uid, code, label, ...price, ...lineAmounts(price, netFactorBp) }
}

function announce(intent: Intent, number: number, hasLines: boolean): void {
  const saved = hasLines ? 'Valoración en proceso de valoración' : 'Prendas recibidas registradas'
  const [title, detail] = {
    receive: ['Bolsa recibida', 'Pendiente de contar'],
    save: ['Valoración guardada', saved],
    send: ['Valoración finalizada', 'Enviada al cliente'],
  }[intent] as [string, string]
  toast.success(title, { description: `#${String(number)}: ${detail}` })
}

function DraftForm(props: Props): ReactNode {
  const router = useRouter()
  const [draft, setDraft, { recovered }] = useDraft(props.header)
  const [errors, setErrors] = useState<FieldErrors>({})
  const [saving, setSaving] = useState<Intent | null>(null)
  const { header } = draft
  const lines = draft.lines.map((line) => shown(line, props))
  const uncounted = /^0*$/.test(header.receivedCount.trim())

  function leave(): Promise<void> {
    discardDraft()
    router.push(VALUATIONS_PATH)
    return Promise.resolve()
  }

  async function save(intent: Intent): Promise<void> {
    const request = { ...headerRequest(header), uid: draft.uid, lines: draft.lines, intent }
    const { error } = newValuationSchema.safeParse(request)
    setSaving(intent)
    const result = error ? invalidInput(error) : await valuationApi.create(request)
    if (result.ok) {
      announce(intent, result.value.number, lines.length > 0)
      return leave()
    }
    setSaving(null)
    setErrors(result.fields)
    toast.error('Error al guardar', { description: result.message })
  }

  return (
    <>
      {recovered && (
        <p className="notice">Estas líneas se quedaron sin guardar. Sigue con ellas o pulsa Cancelar.</p>
      )}
      <Panel title="Datos de la valoración">
        <HeaderFields
          header={header}
          errors={errors}
          onChange={(change) => {
            setDraft({ ...draft, header: { ...header, ...change } })
            setErrors({})
          }}
        >
          <InputField
            label="Número"
            hint="Provisional hasta guardar"
            readOnly
            value={props.provisionalNumber}
          />
        </HeaderFields>
      </Panel>

      <AddLinePanel
        codes={props.codes}
        netFactorBp={props.netFactorBp}
        onSave={(line) => {
          if (lines.length >= LIMITS.lines) return Promise.resolve({ price: OBSTACLES.too_many_lines.text })
          setDraft({ ...draft, lines: [...draft.lines, line] })
          toast.success('Línea añadida', { id: 'line' })
          return Promise.resolve(null)
        }}
      />

      <LineTable
        lines={lines}
        actions={({ uid, code }) => (
          <Button
            label={`Quitar la línea ${code}`}
            onClick={() => {
              setDraft({ ...draft, lines: draft.lines.filter((line) => line.uid !== uid) })
            }}
          >
            <Trash2 size={18} aria-hidden />
          </Button>
        )}
      />

      <section className="panel summary-bar" aria-label="Resumen">
        <TotalsFacts totals={totalsOf(lines)} receivedCount={parseWhole(header.receivedCount) ?? 0} />
        <div className="button-row">
          {lines.length > 0 ? (
            <ConfirmButton
              question="¿Descartar esta valoración?"
              explanation="Las líneas que has escrito no se guardarán."
              confirm="Descartar"
              onConfirm={leave}
            >
              Cancelar
            </ConfirmButton>
          ) : (
            <Button to={VALUATIONS_PATH}>Cancelar</Button>
          )}
          {lines.length === 0 && (
            <Button
              disabled={saving !== null || !header.client}
              onClick={() => void save(uncounted ? 'receive' : 'save')}
            >
              Recibir bolsa
            </Button>
          )}
          <Button disabled={saving !== null || !header.client || uncounted} onClick={() => void save('save')}>
            {saving === 'save' ? 'Guardando...' : 'Guardar'}
          </Button>
          <Button
            look="primary"
            disabled={saving !== null || lines.length === 0}
            onClick={() => void save('send')}
          >
            Finalizar y enviar al cliente
          </Button>
        </div>
      </section>
    </>
  )
}

/** The draft lives in the browser, so there is nothing for the server to render. */
export function NewValuationForm(props: Props): ReactNode {
  return useHydrated() ? (
    <DraftForm {...props} />
  ) : (
    <span className="loading-ring" role="status" aria-label="Cargando" />
  )
}
