import { useState } from 'react'

import type { Conflict } from './conflict-notice'

interface Field<Typed> {
  label: string
  /** As the server holds it now, and as its control shows that. */
  stored: string | number
  shown: Typed
  /** For a control that holds something other than text. */
  inWords?: (typed: Typed) => string
}

export interface Edit<Typed> {
  /** What is typed where something is, and elsewhere what is stored now. */
  values: Typed
  changes: Partial<Typed>
  seen: Partial<Record<keyof Typed, string | number>>
  dirty: boolean
  conflicts: Conflict[]
  type: (changes: Partial<Typed>) => void
  reset: () => void
}

/** A form over a record that may change underneath it. Each field remembers what was stored when it was first touched. */
export function useEdit<Typed extends object>(fields: {
  [Name in keyof Typed]: Field<Typed[Name]>
}): Edit<Typed> {
  type Name = keyof Typed
  interface Touched {
    name: Name
    typed: Typed[Name]
    seen: string | number
  }
  const [touched, setTouched] = useState<Touched[]>([])
  const inWords = (name: Name, typed: Typed[Name]): string => (fields[name].inWords ?? String)(typed)
  const differs = ({ name, typed }: Touched): boolean =>
    inWords(name, typed) !== inWords(name, fields[name].shown)
  const othersThan = (name: Name): Touched[] => touched.filter((field) => field.name !== name)
  const changed = touched.filter(differs)

  const changes = Object.fromEntries(changed.map(({ name, typed }) => [name, typed])) as Partial<Typed>
  const shown = Object.fromEntries((Object.keys(fields) as Name[]).map((name) => [name, fields[name].shown]))
  return {
    values: { ...(shown as Typed), ...changes },
    changes,
    seen: Object.fromEntries(changed.map(({ name, seen }) => [name, seen])) as Edit<Typed>['seen'],
    dirty: changed.length > 0,
    conflicts: changed
      .filter(({ name, seen }) => seen !== fields[name].stored)
      .map(({ name, typed }) => ({
        label: fields[name].label,
        theirs: inWords(name, fields[name].shown),
        mine: inWords(name, typed),
        keepMine: () => {
          setTouched([...othersThan(name), { name, typed, seen: fields[name].stored }])
        },
        keepTheirs: () => {
          setTouched(othersThan(name))
        },
      })),
    type: (typing) => {
      const fresh = (Object.entries(typing) as [Name, Typed[Name]][]).map(([name, typed]) => ({
        name,
        typed,
        seen: changed.find((field) => field.name === name)?.seen ?? fields[name].stored,
      }))
      setTouched([...changed.filter(({ name }) => !(name in typing)), ...fresh.filter(differs)])
    },
    reset: () => {
      setTouched([])
    },
  }
}
