import { expect, test } from 'vitest'

import { newInView } from '@/ui/admin/scan/new-in-view'

const frames = (count, ...codes) => Array.from({ length: count }, () => codes)

test.each([
  ['a tag held in view is one scan', frames(500, 'A'), ['A']],
  ['even if it blurs for a moment', [...frames(3, 'A'), ...frames(15), ...frames(3, 'A')], ['A']],
  ['the next tag is read at once', [['A'], ['B'], ['A'], ['B'], ['C']], ['A', 'B', 'C']],
  ['one that has left can be scanned again', [['A'], ...frames(25), ['A']], ['A', 'A']],
])('%s', (_, seen, scans) => {
  expect(seen.flatMap(newInView())).toEqual(scans)
})
