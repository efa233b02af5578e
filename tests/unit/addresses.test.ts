import { expect, test } from 'vitest'

import { localPath } from '@/domain/account'
import { parseId } from '@/domain/schemas'

test.each(['abc', '', '0', '-1', '1.5', '1e3', '2147483648', '9'.repeat(40), undefined])(
  '%j is no id',
  (text) => {
    expect(parseId(text)).toBeNull()
  },
)

test('signing in returns to a path on this site, query and all', () => {
  expect(localPath('/admin/valoraciones?q=ane')).toBe('/admin/valoraciones?q=ane')
})

test.each([
  'https://example.com',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  'javascript:1',
  ['/a'],
])('signing in never goes on to %j', (wanted) => {
  expect(localPath(wanted)).toBeNull()
})
