import type { PayloadRequest } from 'payload'

import { codeRules, codeSearchText } from '@/domain/code'
import type { Code } from '@/payload-types'
import { insertRows, lockTable, selectRows, updateRows } from '@/platform/database/many-rows'
import { identifier, percentage, text } from '@/platform/spreadsheet/read/column-types'
import type { Columns } from '@/platform/spreadsheet/read/read-records'

import type { Importer } from './importer'
import { onlyOnce, planRows } from './planning'
import { changesTo, type Edited, verdictOf } from './shop-edits'

type CodeFields = Pick<Code, 'code' | 'costBp' | 'label'>
type StoredCode = CodeFields & Edited & { id: number; sample: boolean }

const columns: Columns<CodeFields> = {
  code: {
    title: 'Código',
    names: ['cod'],
    required: true,
    type: identifier((code) => codeRules.code.parse(code)),
  },
  costBp: {
    title: 'Porcentaje Coste',
    names: ['porcentaje', 'coste', 'porcentaje costo'],
    required: true,
    type: percentage(codeRules.costBp),
  },
  label: { title: 'Etiqueta', names: ['descripción'], required: true, type: text(codeRules.label) },
}

async function list(req: PayloadRequest): Promise<StoredCode[]> {
  const stored = await selectRows<StoredCode>(req, 'codes', [
    'id',
    'code',
    'costBp',
    'label',
    'sample',
    'editedFields',
  ])
  return stored.sort((a, b) => (a.code < b.code ? -1 : 1))
}

/** A sample code that a file changes is the shop's own from then on, and outlives the trial. */
function toStore<Fields extends CodeFields>(code: Fields): Fields {
  return { ...code, sample: false, search: codeSearchText(code) }
}

export const codes: Importer<CodeFields> = {
  columns,
  list,
  lock: (req) => lockTable(req, 'codes'),
  async plan(rows, { req, overwrite }) {
    const stored = new Map((await list(req)).map((code) => [code.code, code]))
    const once = onlyOnce()
    const created: CodeFields[] = []
    const changed: StoredCode[] = []
    const planned = planRows(rows, columns, ({ row, values }) => {
      const name = values.code
      once('code', name, row)
      const before = stored.get(name)
      if (!before) {
        created.push(values)
        return { verdict: 'new', name, changes: values }
      }
      const { changes, conflicts, editedFields } = changesTo(columns, before, values, overwrite)
      if (changes) changed.push({ ...before, ...changes, editedFields })
      return { verdict: verdictOf(changes, conflicts), name, before, changes, conflicts }
    })
    const samples = planned.outcomes.filter(
      ({ verdict, name }) => verdict === 'unchanged' && stored.get(name)?.sample,
    )
    const warning = `Algunos códigos son iguales a los de ejemplo y se borrarán con ellos (${samples.map(({ name }) => name).join(', ')}): importa el archivo otra vez después.`
    return {
      ...planned,
      notes: samples.length > 0 ? [warning] : [],
      async save(saved) {
        await insertRows(req, 'codes', created.map(toStore))
        await updateRows(req, 'codes', changed.map(toStore))
        saved(created.length + changed.length)
      },
    }
  },
}
