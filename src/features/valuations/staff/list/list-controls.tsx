import type { ReactNode } from 'react'

import { SearchForm } from '@/ui/admin/search-form'

import { VALUATIONS_PATH } from '../../paths'
import { FILTER_NAMES, type StaffFilter } from '../names'

export function ListControls({ search, filter }: { search: string; filter: StaffFilter }): ReactNode {
  return (
    <SearchForm
      path={VALUATIONS_PATH}
      search={search}
      filter={filter}
      label="Buscar valoraciones"
      placeholder="Buscar por número, cliente..."
    >
      <select name="estado" className="field__control" aria-label="Estado" defaultValue={filter}>
        {Object.entries(FILTER_NAMES).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </SearchForm>
  )
}
