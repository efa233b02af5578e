import { expect, test } from 'vitest'

import { changesFrom, conflictsOf } from '@/domain/edits'

test('an edit carries only what differs from what was seen', () => {
  const seen = { name: 'Ane', phone: null, count: 3, notes: 'Roto' }
  expect(changesFrom(seen, { name: 'Ane', phone: '', count: 0, notes: undefined })).toEqual({ count: 0 })
})

test.each([
  ['nobody else changed it', 'a', 'a', []],
  ['someone gave it another value', 'c', 'a', ['name']],
  ['someone filled it in', 'c', null, ['name']],
  ['someone emptied it', null, 'a', ['name']],
  ['it already has that value', 'b', 'a', []],
  ['the caller does not say what it saw', 'c', undefined, []],
])('conflicts when %s', (_, stored, seen, expected) => {
  const others = { stored: { phone: '2' }, seen: { phone: '1' } }
  expect(
    conflictsOf({ ...others.stored, name: stored }, { name: 'b' }, { ...others.seen, name: seen }),
  ).toEqual(expected)
})
