import { withParams } from '@/ui/search-params'

const SECTIONS = [
  'impacto',
  'valoraciones',
  'vale',
  'avisos',
  'datos',
  'password',
  'privacidad',
  'admin',
  'contacto',
] as const
export type Section = (typeof SECTIONS)[number]

export function sectionsFor(staff: boolean, hasCredit: boolean): Section[] {
  const shown: Partial<Record<Section, boolean>> = { admin: staff, vale: hasCredit }
  return SECTIONS.filter((section) => shown[section] ?? true)
}

export function sectionPath(section: Section): string {
  return withParams('/cuenta', { section: section === 'impacto' ? null : section })
}
