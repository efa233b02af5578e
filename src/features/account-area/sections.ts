import { withParams } from '@/ui/search-params'

const SECTIONS = [
  'impacto',
  'valoraciones',
  'avisos',
  'datos',
  'password',
  'privacidad',
  'admin',
  'contacto',
] as const
export type Section = (typeof SECTIONS)[number]

export function sectionsFor(staff: boolean): Section[] {
  return SECTIONS.filter((section) => staff || section !== 'admin')
}

export function sectionPath(section: Section): string {
  return withParams('/cuenta', { section: section === 'impacto' ? null : section })
}
