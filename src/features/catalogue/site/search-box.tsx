import { Search } from 'lucide-react'
import type { ReactNode } from 'react'

import { MAX_SEARCH_LENGTH } from '@/domain/catalogue/search-terms'
import { pathIn } from '@/domain/locale'
import { useLocale, useTexts } from '@/features/website/site/current-locale'

import { type Filter, filterParams, NO_FILTER } from '../filter'
import { SEARCH_PATH } from '../paths'
import { catalogueTexts } from '../texts/texts'

/** A new search keeps the size and the order. A kind or brand left over from the last would mostly find nothing. */
export function SearchBox({ filter = NO_FILTER }: { filter?: Filter }): ReactNode {
  const texts = useTexts(catalogueTexts)
  const { text, sizes, cheapestFirst } = filter
  return (
    <form
      role="search"
      action={pathIn(useLocale(), SEARCH_PATH)}
      className="relative w-full md:max-w-xs lg:max-w-md"
    >
      {filterParams({ sizes, cheapestFirst }).map(([name, value]) => (
        <input key={value} type="hidden" name={name} value={value} />
      ))}
      <input
        type="search"
        name="q"
        defaultValue={text}
        maxLength={MAX_SEARCH_LENGTH}
        aria-label={texts.search.label}
        placeholder={texts.search.example}
        className="field__control min-h-14 rounded-full pr-15 pl-5"
      />
      <button type="submit" className="button absolute top-1.5 right-1.5 size-11 min-h-0 p-0">
        <Search size={20} aria-hidden />
        <span className="sr-only">{texts.search.submit}</span>
      </button>
    </form>
  )
}
