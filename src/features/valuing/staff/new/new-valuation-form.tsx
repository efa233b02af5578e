'use client'

import { toast } from '@payloadcms/ui'
import { Pencil, Trash2 } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'

import { parseWhole } from '@/domain/money'
import { type FieldErrors, invalidInput } from '@/domain/result'
import { totalsOf } from '@/domain/valuation/amounts'
import { type NewValuationInput, newValuationSchema } from '@/domain/valuation/inputs'
import { valuationPath, VALUATIONS_PATH } from '@/features/valuations/paths'
import { valuationApi } from '@/features/valuations/staff/api'
import { HeaderFields, headerRequest, type TypedHeader } from '@/features/valuations/staff/header-fields'
import { LineTable } from '@/features/valuations/staff/line-table'
import { TotalsFacts } from '@/features/valuations/staff/totals'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { Panel } from '@/ui/admin/layout'
import { TabLink } from '@/ui/admin/tab-link'
import { LeavingButton } from '@/ui/admin/unsaved-forms'
import { InputField } from '@/ui/field'
import { useHydrated } from '@/ui/use-hydrated'

import type { Palette } from '../../queries/read-palette'
import { AddLinePanel } from '../add-line-panel'
import { ExplanationPanel } from '../explanation-panel'
import { type ShownLine, shownLine, typedLine } from '../shown-line'
import { holdsWork, useDraft } from './drafts'
import { EditDraftLine } from './edit-draft-line'
import { LeftOverDrafts } from './left-over-drafts'

type Intent = NewValuationInput['intent']

interface Props {
  header: TypedHeader
  provisionalNumber: number
  palette: Palette
  netFactorBp: number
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

function DraftForm({ palette, netFactorBp, ...props }: Props): ReactNode {
  const router = useRouter()
  const { draft, change: setDraft, discard } = useDraft(props.header)
  const [errors, setErrors] = useState<FieldErrors>({})
  const [saving, setSaving] = useState<Intent | null>(null)
  const [editing, setEditing] = useState<ShownLine | null>(null)
  const [savedAs, setSavedAs] = useState<{ id: number; number: number }>()
  const { header, explanation } = draft
  const { refused, message } = explanation
  const lines = draft.lines.map((line) => shownLine(line, palette.codes, netFactorBp))
  const totals = totalsOf(lines)
  const receivedCount = parseWhole(header.receivedCount) ?? 0
  const uncounted = /^0*$/.test(header.receivedCount.trim())

  function remove({ uid }: ShownLine): void {
    setDraft({ lines: draft.lines.filter((line) => line.uid !== uid) })
  }

  function leave(): void {
    discard()
    router.push(VALUATIONS_PATH)
  }

  async function save(intent: Intent): Promise<void> {
    const seen = { payoutCents: totals.payoutCents }
    const request = {
      ...headerRequest(header),
      uid: draft.uid,
      lines: draft.lines,
      explanation,
      intent,
      seen,
    }
    const { error } = newValuationSchema.safeParse(request)
    setSaving(intent)
    const result = error ? invalidInput(error) : await valuationApi.create(request)
    if (result.ok) {
      announce(intent, result.value.number, lines.length > 0)
      leave()
      return
    }
    // A code's percentage has changed since the page was loaded.
    if (result.code === 'stale') router.refresh()
    const earlier = result.code === 'saved_differently' ? await valuationApi.received(draft.uid) : null
    setSaving(null)
    setErrors(result.fields)
    if (earlier?.ok && earlier.value) setSavedAs(earlier.value.valuation)
    else toast.error('Error al guardar', { description: result.message })
  }

  return (
    // What is typed while the draft is on its way would be discarded with it.
    <fieldset className="stack plain-fieldset draft-form" disabled={saving !== null}>
      <LeftOverDrafts except={draft.uid} />
      <Panel title="Datos de la valoración">
        <HeaderFields
          header={header}
          errors={errors}
          onChange={(change) => {
            setDraft({ header: { ...header, ...change } })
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
        {...{ palette, netFactorBp, lines, receivedCount }}
        halfTyped={draft.halfTyped ?? null}
        onType={(halfTyped) => {
          setDraft({ halfTyped })
        }}
        onAdd={(line) => {
          setDraft({ lines: [...draft.lines, line] })
          toast.success('Línea añadida', { id: 'line' })
        }}
        onUndo={remove}
      />
      <ExplanationPanel
        refused={refused}
        message={{
          text: message,
          write: (text) => {
            setDraft({ explanation: { refused, message: text } })
          },
        }}
        unaccepted={receivedCount > 0 ? receivedCount - totals.acceptedCount : null}
        onCount={(reason, by) => {
          setDraft({
            explanation: { message, refused: { ...refused, [reason]: (refused[reason] ?? 0) + by } },
          })
        }}
      />
      <LineTable
        lines={lines}
        actions={(line) => (
          <>
            <Button
              label={`Editar la línea ${line.code}`}
              onClick={() => {
                setEditing(line)
              }}
            >
              <Pencil size={18} aria-hidden />
            </Button>
            <Button
              label={`Quitar la línea ${line.code}`}
              onClick={() => {
                remove(line)
              }}
            >
              <Trash2 size={18} aria-hidden />
            </Button>
          </>
        )}
      />
      {editing && (
        <EditDraftLine
          line={typedLine(editing)}
          codes={palette.codes}
          netFactorBp={netFactorBp}
          onSave={(edited) => {
            setDraft({ lines: draft.lines.map((line) => (line.uid === editing.uid ? edited : line)) })
          }}
          onClose={() => {
            setEditing(null)
          }}
        />
      )}

      <section className="panel summary-bar" aria-label="Resumen">
        {savedAs && (
          <div role="alert" className="notice notice--row">
            <p>
              Esta valoración ya se guardó, sin tus últimos cambios. Hazlos allí, y después cancela esta
              copia.
            </p>
            <TabLink href={valuationPath(savedAs.id)}>Abrir la valoración #{savedAs.number}</TabLink>
          </div>
        )}
        <TotalsFacts totals={totals} receivedCount={receivedCount} />
        <div className="button-row">
          {holdsWork(draft) ? (
            <ConfirmButton
              destroys
              question="¿Descartar esta valoración?"
              explanation="Lo que has escrito no se guardará."
              confirm="Descartar"
              onConfirm={leave}
            >
              Cancelar
            </ConfirmButton>
          ) : (
            <Button onClick={leave}>Cancelar</Button>
          )}
          {lines.length === 0 && (
            <LeavingButton
              disabled={!header.client}
              onClick={() => void save(uncounted ? 'receive' : 'save')}
            >
              Recibir bolsa
            </LeavingButton>
          )}
          <LeavingButton disabled={!header.client || uncounted} onClick={() => void save('save')}>
            {saving === 'save' ? 'Guardando...' : 'Guardar'}
          </LeavingButton>
          <LeavingButton look="primary" disabled={lines.length === 0} onClick={() => void save('send')}>
            Finalizar y enviar al cliente
          </LeavingButton>
        </div>
      </section>
    </fieldset>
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
