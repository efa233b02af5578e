import { clientRules } from '@/domain/client'
import { type Day, dayOf } from '@/domain/days'
import { ERASED_NAME, isSerialCode } from '@/domain/privacy'
import { fold } from '@/domain/search'
import { lockTable } from '@/platform/database/many-rows'
import { text } from '@/platform/spreadsheet/read/column-types'
import { lockCounter } from '@/shop/counters'

import type { Given, Importer } from '../importer'
import { differences, onlyOnce, planRows, rowFault } from '../planning'
import { changesTo, verdictOf } from '../shop-edits'
import { clientColumns as columns, type ClientFields } from './columns'
import { type Directory, listClients, readDirectory, type StoredClient } from './directory'
import { duplicateWarner } from './likely-duplicates'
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

function requireFreeEmail({ email = '' }: Partial<ClientFields>, { byEmail }: Directory): void {
  const holder = byEmail.get(email)
  if (holder) throw rowFault('email', `Ya existe un cliente con ese email: ${holder.code} (${holder.name})`)
}

type Row = ClientFields & { surnames?: string; secondSurname?: string }

const SURNAME = { readOnly: true, type: text(clientRules.name) }

function withFullName({
  values: { surnames, secondSurname, ...values },
  ...given
}: Given<Row>): Given<ClientFields> {
  const rest = [surnames, secondSurname].filter(Boolean).join(' ')
  // Some files give the surnames both in the name and beside it.
  const isWhole = !rest || fold(values.name).endsWith(` ${fold(rest)}`)
  return { ...given, values: isWhole ? values : { ...values, name: `${values.name} ${rest}` } }
}

export const clients: Importer<Row> = {
  columns: {
    ...columns,
    surnames: {
      ...SURNAME,
      title: 'Apellidos',
      names: ['apellido', 'primer apellido', 'apellido 1', 'apellido 1º', '1er apellido', '1º apellido'],
    },
    secondSurname: {
      ...SURNAME,
      title: 'Segundo apellido',
      names: ['apellido 2', 'apellido 2º', '2º apellido', '2do apellido'],
    },
  },
  list: listClients,
  async lock(req) {
    await lockCounter(req, 'clients')
    await lockTable(req, 'clients')
  },
  async plan(typed, { req, now, overwrite }) {
    const rows = typed.map(withFullName)
    const today = dayOf(now)
    const directory = await readDirectory(req)
    const match = clientMatcher(directory, rows)
    const warnOfDuplicate = duplicateWarner(directory.all)
    const once = onlyOnce()
    const writes: ClientWrites = { created: [], changed: [] }

    const planned = planRows(rows, columns, (given) => {
      const { row } = given
      const tooLong = clientRules.name.safeParse(given.values.name).error?.issues[0]
      if (tooLong) throw rowFault('name', tooLong.message)
      const values = given.values.email ? { ...given.values, noEmail: false } : given.values
      const before = match(given)
      const name = [before?.code ?? values.code, before?.name ?? values.name].filter(Boolean).join(' ')
      const stored = before && { ...before, noEmail: before.noEmail ?? false }
      const reason = stored && differences(columns, stored, values) && whyKept(stored, values)
      if (reason) return { verdict: 'kept', name, reason }

      const code = before?.code ?? values.code
      if (code) once('code', code, row)
      if (values.email) once('email', values.email, row)
      if (!stored) {
        requireFreeEmail(values, directory)
        writes.created.push(newClient(values, today))
        const warnings = values.erasedOn ? [] : warnOfDuplicate(values, row)
        return { verdict: 'new', name, changes: newClient(given.values, today), warnings }
      }

      const { changes, conflicts, editedFields } = changesTo(columns, stored, values, overwrite)
      if (!changes) return { verdict: verdictOf(changes, conflicts), name, conflicts }
      requireFreeEmail(changes, directory)
      if (changes.noEmail && stored.email)
        throw rowFault('noEmail', `Su ficha tiene email (${stored.email}): quítalo allí`)
      requireChangeable(stored, values)
      writes.changed.push({ ...stored, ...changes, editedFields })
      return { verdict: 'changed', name, before, changes, conflicts }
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
