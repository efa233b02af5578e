import { expect, test } from 'vitest'

import { startingCopy } from '@/domain/copy/copy'
import { OUR_GLOSSARY } from '@/domain/copy/glossary'
import { sampleCopy } from '@/domain/copy/samples'

const translated = (es) =>
  JSON.parse(JSON.stringify(es), (_, value) => (typeof value === 'string' ? OUR_GLOSSARY.get(value) : value))

// Types hold neither the length of a list nor that one Spanish text has one Basque.
test.each([startingCopy, sampleCopy])('the glossary gives each of our texts its own Basque', ({ es, eu }) => {
  expect(translated(es)).toEqual(eu)
})
