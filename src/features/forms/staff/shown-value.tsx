import type { ReactNode } from 'react'

import { formatDay, isDay } from '@/domain/days'
import { isSameValue } from '@/domain/edits'
import type { TextTree } from '@/domain/legal'
import { formatEuros, formatFraction } from '@/domain/money'
import { Thumbnail } from '@/features/photos/staff/thumbnail'

import { type FormField, valuesOf } from './form-fields'

function textOf({ text = '', children = [] }: TextTree): string {
  return text + children.map(textOf).join('')
}

function paragraphsOf(value: unknown): TextTree[] {
  const blocks = (value as { root?: TextTree } | null)?.root?.children ?? []
  return blocks.flatMap((block) => (block.type === 'list' ? (block.children ?? []) : [block]))
}

/** A legal text runs to pages, so only the paragraphs that the other version lacks are shown. */
function ownParagraphs(value: unknown, other: unknown): string {
  const [own = [], others = []] = [value, other].map((each) => paragraphsOf(each).map(textOf).filter(Boolean))
  if (isSameValue(own, others)) return 'El mismo texto; cambian el formato o los enlaces'
  return own.filter((text) => !others.includes(text)).join('\n\n') || 'Ningún párrafo que no esté en el otro'
}

function asText({ path, config, rowFields }: FormField, value: unknown): string {
  if (config.type === 'checkbox') return value ? 'Sí' : 'No'
  if (config.type === 'array') {
    const row = valuesOf(rowFields, value)
    const cells = rowFields.map((field) => asText(field, row[field.path]))
    return value ? cells.filter(Boolean).join(' · ') : 'Eliminado'
  }
  if (typeof value === 'number') {
    if (path.endsWith('Cents')) return formatEuros(value)
    return path.endsWith('Bp') ? formatFraction(value) : String(value)
  }
  if (typeof value !== 'string') return ''
  const options = config.type === 'select' ? config.options : []
  const chosen = options.find((option) => typeof option !== 'string' && option.value === value)
  if (typeof chosen === 'object' && typeof chosen.label === 'string') return chosen.label
  return isDay(value) ? formatDay(value) : value
}

/** A field's value as its form would show it, to be read beside `other`. */
export function shownValue(field: FormField, value: unknown, other: unknown): ReactNode {
  const items: unknown[] = Array.isArray(value) ? value : [value]
  if (field.config.type === 'richText') return ownParagraphs(value, other)
  if (field.config.type === 'upload') {
    const ids = items.filter((id) => typeof id === 'number')
    return ids.length === 0
      ? 'Sin foto'
      : ids.map((id, index) => <Thumbnail key={id} id={id} name={`foto ${String(index + 1)}`} />)
  }
  return items.map((item) => asText(field, item)).join('\n') || 'En blanco'
}
