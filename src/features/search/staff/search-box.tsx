'use client'

import './styles.css'

import { Link } from '@payloadcms/ui'
import { Search } from 'lucide-react'
import { type ReactNode, type SubmitEvent, useRef, useState } from 'react'
import { flushSync } from 'react-dom'

import { formValues } from '@/ui/form-values'

import { SEARCH_PATH } from '../paths'

export function SearchBox(): ReactNode {
  const [query, setQuery] = useState({})
  const link = useRef<HTMLAnchorElement>(null)

  // Through a link, which is the only way out of an unsaved form that Payload asks about.
  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    flushSync(() => {
      setQuery(formValues(event.currentTarget))
    })
    link.current?.click()
  }

  return (
    <form
      action={SEARCH_PATH}
      role="search"
      aria-label="En toda la tienda"
      className="search-box"
      onSubmit={search}
    >
      <Search size={18} aria-hidden />
      <input
        type="search"
        name="q"
        className="field__control"
        aria-label="Buscar"
        placeholder="Familia, bolsa o prenda"
        autoComplete="off"
        maxLength={100}
        required
      />
      <Link
        ref={link}
        href={`${SEARCH_PATH}?${new URLSearchParams(query).toString()}`}
        prefetch={false}
        hidden
      />
    </form>
  )
}
