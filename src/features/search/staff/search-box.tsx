import './styles.css'

import { Search } from 'lucide-react'
import Form from 'next/form'
import type { ReactNode } from 'react'

import { SEARCH_PATH } from '../paths'

export function SearchBox(): ReactNode {
  return (
    <Form
      action={SEARCH_PATH}
      prefetch={false}
      role="search"
      aria-label="En toda la tienda"
      className="search-box"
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
    </Form>
  )
}
