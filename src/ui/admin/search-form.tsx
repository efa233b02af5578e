'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useEffect, useRef, useTransition } from 'react'

import { formValues } from '../form-values'
import { withParams } from '../search-params'
import { ScriptedForm } from './scripted-form'

const TYPING_PAUSE_MS = 200

interface Props {
  path: string
  search: string
  label: string
  placeholder: string
  /** A select named `estado`, and what the address says of it. Its `todos` is left out there. */
  children?: ReactNode
  filter?: string
}

/** The search and the filter live in the address, so Back and a reload keep them. */
export function SearchForm(props: Props): ReactNode {
  const { path, search, label, placeholder, filter, children } = props
  const router = useRouter()
  const [loading, startLoading] = useTransition()
  const form = useRef<HTMLFormElement>(null)
  const pause = useRef<number>(undefined)

  useEffect(() => {
    // The address changed from elsewhere, such as the sidebar: show what it now says.
    if (!form.current?.contains(document.activeElement)) form.current?.reset()
  }, [search, filter])
  useEffect(
    () => () => {
      clearTimeout(pause.current)
    },
    [],
  )

  function load(): void {
    if (!form.current) return
    const { q, estado } = formValues(form.current)
    startLoading(() => {
      router.replace(withParams(path, { q, estado: estado === 'todos' ? null : estado }))
    })
  }
  const apply = (afterMs: number): void => {
    clearTimeout(pause.current)
    pause.current = window.setTimeout(load, afterMs)
  }

  return (
    <ScriptedForm
      ref={form}
      role="search"
      className="list-controls-row"
      onChange={() => {
        apply(TYPING_PAUSE_MS)
      }}
      onSubmit={() => {
        apply(0)
      }}
    >
      <input
        type="search"
        name="q"
        className="field__control"
        aria-label={label}
        placeholder={placeholder}
        maxLength={100}
        defaultValue={search}
      />
      {children}
      {loading && <span className="loading-ring" role="status" aria-label="Cargando" />}
    </ScriptedForm>
  )
}
