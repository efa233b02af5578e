import { describe, expect, test } from 'vitest'

import { formFieldsOf, valuesOf } from '@/features/forms/staff/form-fields'
import { mergeValue } from '@/features/forms/staff/merge-values'

const text = (name, label = name) => ({ type: 'text', name, label })
const fields = formFieldsOf([
  { type: 'upload', name: 'photos', label: 'Fotos', hasMany: true },
  {
    type: 'tabs',
    tabs: [
      {
        name: 'home',
        label: 'Inicio',
        fields: [
          {
            type: 'array',
            name: 'steps',
            label: 'Pasos',
            fields: [{ type: 'row', fields: [text('a'), text('b')] }],
          },
        ],
      },
    ],
  },
  { ...text('search'), admin: { hidden: true } },
])
const [photos, steps] = fields
const row = (id, a = 'a', b = 'b') => ({ id, a, b })

function merge(field, seen, mine, theirs, side = 'mine') {
  const asked = []
  const value = mergeValue(field, { seen, mine, theirs }, (conflict) => {
    asked.push(conflict.field.label)
    return conflict[side]
  })
  return { value, asked }
}

test("a form's values are those that staff fill in, by path", () => {
  const data = { photos: [1], home: { steps: 0 }, search: 'x' }
  expect(valuesOf(fields, data)).toEqual({ photos: [1], 'home.steps': [] })
})

test.each([
  ['both add', [1], [1, 2], [1, 3], [1, 3, 2]],
  ['both add the first', null, [2], [3], [3, 2]],
  ['one removes and one adds', [1, 2], [2], [1, 2, 3], [2, 3]],
  ['she adds a cover and the other removes', [1, 2], [3, 1, 2], [1], [3, 1]],
  ['she adds and the other changes the cover', [1, 2], [1, 2, 3], [2, 1], [2, 1, 3]],
])('photos need no question when %s', (_, seen, mine, theirs, value) => {
  expect(merge(photos, seen, mine, theirs)).toEqual({ value, asked: [] })
})

test('two different orders are asked about, and neither loses a photo', () => {
  expect(merge(photos, [1, 2, 3], [2, 1, 3, 4], [3, 1, 2], 'theirs')).toEqual({
    value: [3, 1, 2, 4],
    asked: ['Fotos › Orden'],
  })
})

describe('rows', () => {
  const seen = [row('x'), row('y')]

  test('are merged cell by cell, wherever they have moved to', () => {
    expect(merge(steps, seen, [row('x', 'mía'), row('y')], [row('y'), row('x', 'a', 'suya')])).toEqual({
      value: [row('y'), row('x', 'mía', 'suya')],
      asked: [],
    })
  })

  test('ask about the one cell that both changed', () => {
    expect(
      merge(steps, seen, [row('x', 'mía'), row('y', 'mía')], [row('x'), row('y', 'suya')], 'theirs'),
    ).toEqual({
      value: [row('x', 'mía'), row('y', 'suya')],
      asked: ['Inicio › Pasos › n.º 2 › a'],
    })
  })

  test.each([
    ['mine', [row('y'), row('x', 'mía')]],
    ['theirs', [row('y')]],
  ])('ask about one that she changed and the other removed: %s', (side, value) => {
    expect(merge(steps, seen, [row('x', 'mía'), row('y')], [row('y')], side)).toEqual({
      value,
      asked: ['Inicio › Pasos › n.º 2'],
    })
  })
})
