// Page copy as fields. Each default is a function, which keeps it out of the database's schema.
import type { ArrayField, Field, GroupField } from 'payload'

import { typedLines, typedText } from '@/domain/schemas'

import { withBasque } from '../fields/basque'
import { ruledTextarea } from '../fields/long-text'
import { onePhoto } from '../fields/photos'
import { ruledText } from '../fields/text'

const MISSING = 'Este texto es obligatorio'

interface Point {
  title: string
  text: string
}

function startingAs(text?: string): { required: true; defaultValue?: () => string } {
  return text === undefined ? { required: true } : { required: true, defaultValue: () => text }
}

export function line(name: string, label: string, text?: string): Field {
  const rule = typedText(140, MISSING)
  return withBasque(rule, ruledText(rule, { name, label, ...startingAs(text) }))
}

export function paragraph(name: string, label: string, text?: string): Field {
  const rule = typedLines(900, MISSING)
  return withBasque(rule, ruledTextarea(rule, { name, label, ...startingAs(text) }))
}

/** The top of a page. Search engines and shared links show its lead too. */
export function hero({ title, lead }: { title: string; lead: string }): Field[] {
  return [
    line('title', 'Titular', title),
    paragraph('lead', 'Entradilla', lead),
    onePhoto('photo', 'Foto de cabecera', 'Opcional. Sustituye al dibujo.'),
  ]
}

export function section(name: string, label: string, { title, text }: Point): GroupField {
  return {
    name,
    label,
    type: 'group',
    fields: [line('title', 'Título', title), paragraph('text', 'Texto', text)],
  }
}

export function rows(name: string, label: string, fields: Field[], startingRows: object[]): ArrayField {
  return {
    name,
    label,
    labels: { singular: 'elemento', plural: 'elementos' },
    type: 'array',
    required: true,
    minRows: 1,
    maxRows: 12,
    // Not `initCollapsed`, which also folds a row that has just been added.
    admin: { components: { RowLabel: '/ui/admin/row-title#RowTitle' } },
    // With ids, two forms opened before the first save agree on which row is which.
    defaultValue: () => startingRows.map((row, index) => ({ id: `${name}-${String(index)}`, ...row })),
    fields,
  }
}

export function points(
  name: string,
  label: string,
  starting: Point[],
  labels: Point = { title: 'Título', text: 'Texto' },
): Field {
  return rows(name, label, [line('title', labels.title), paragraph('text', labels.text)], starting)
}

export function bullets(name: string, label: string, starting: { title: string }[]): Field {
  return rows(name, label, [line('title', 'Texto')], starting)
}
