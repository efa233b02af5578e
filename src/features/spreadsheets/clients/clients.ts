import { clientRules } from '@/domain/client'
import { type Day, dayOf } from '@/domain/days'
import { ERASED_NAME, isSerialCode } from '@/domain/privacy'
import { lockCounter } from '@/platform/database/counters'
import { lockTable } from '@/platform/database/many-rows'
import { text } from '@/platform/spreadsheet/read/column-types'

import type { Given, Importer } from '../importer'
import { differences, onlyOnce, planRows, rowFault } from '../planning'
import { clientColumns as columns, type ClientFields } from './columns'
import { listClients, readDirectory, type StoredClient } from './directory'
import { clientMatcher, isSamePerson } from './match-client'
import { type ClientWrites, saveClients } from './save-clients'

const MAY_BE_ERASED =
  'Hay clientes cuyos datos se borraron, y solo se les reconoce por un código como C-000007. Comprueba que ninguno de los nuevos sea uno de ellos.'

function newClient(values: ClientFields, today: Day): ClientFields {
  const { code, language = 'es', joinedOn = today, erasedOn } = values
  // The valuations of an erased client still need someone to belong to.
  return { ...(erasedOn ? { code, name: ERASED_NAME, erasedOn } : values), language, joinedOn }
}

function whyKept(stored: StoredClient, { code, erasedOn }: ClientFields): string | undefined {
  if (stored.erasedOn) return 'Sus datos se borraron, y una importación no los recupera'
  if (code && code !== stored.code) return `${code} se fusionó con este cliente`
  return erasedOn && 'Una importación no borra datos: hazlo desde su ficha'
}

function requireChangeable(stored: StoredClient, values: ClientFields): void {
  const who = `${stored.code} (${stored.name})`
  if (stored.sample)
    throw rowFault('code', `${who} es un cliente de ejemplo: borra antes los datos de ejemplo`)
  if (!isSamePerson(stored, values))
    throw rowFault(
      'code',
      `${who} parece otra persona: no coinciden el nombre, el email ni el teléfono. Dale otro código, o cambia antes su ficha`,
    )
}

type Row = ClientFields & { surnames?: string }

function withFullName({ row, values: { surnames, ...values } }: Given<Row>): Given<ClientFields> {
  return { row, values: surnames ? { ...values, name: `${values.name} ${surnames}` } : values }
}

export const clients: Importer<Row> = {
  columns: {
    ...columns,
    surnames: { title: 'Apellidos', names: ['apellido'], readOnly: true, type: text(clientRules.name) },
  },
  list: listClients,
  async lock(req) {
    await lockCounter(req, 'clients')
    await lockTable(req, 'clients')
  },
  async plan(typed, { req, now }) {
    const rows = typed.map(withFullName)
    const today = dayOf(now)
    const directory = await readDirectory(req)
    const match = clientMatcher(directory, rows)
    const once = onlyOnce()
    const writes: ClientWrites = { created: [], changed: [] }

    const planned = planRows(rows, columns, (given) => {
      const { row } = given
      const tooLong = clientRules.name.safeParse(given.values.name).error?.issues[0]
      if (tooLong) throw rowFault('name', tooLong.message)
      const values = given.values.email ? { ...given.values, noEmail: false } : given.values
      const before = match(given)
      const name = [before?.code ?? values.code, before?.name ?? values.name].filter(Boolean).join(' ')
      const changes = before && differences(columns, { ...before, noEmail: before.noEmail ?? false }, values)
      const reason = before && changes && whyKept(before, values)
      if (reason) return { verdict: 'kept', name, reason }

      const code = before?.code ?? values.code
      if (code) once('code', code, row)
      if (values.email) once('email', values.email, row)
      const holder = directory.byEmail.get(values.email ?? '')
      if (holder && holder !== before)
        throw rowFault('email', `Ya existe un cliente con ese email: ${holder.code} (${holder.name})`)

      if (!before) {
        writes.created.push(newClient(values, today))
        return { verdict: 'new', name, changes: newClient(given.values, today) }
      }
      if (!changes) return { verdict: 'unchanged', name }
      if (changes.noEmail && before.email)
        throw rowFault('noEmail', `Su ficha tiene email (${before.email}): quítalo allí`)
      requireChangeable(before, values)
      writes.changed.push({ ...before, ...changes })
      return { verdict: 'changed', name, before, changes }
    })

    const doubtful =
      writes.created.some(({ code = '' }) => !isSerialCode(code)) &&
      directory.all.some(({ erasedOn }) => erasedOn)
    return {
      ...planned,
      notes: doubtful ? [MAY_BE_ERASED] : [],
      save: (saved) => saveClients(req, writes, directory, saved),
    }
  },
}
