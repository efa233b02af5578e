import { readdirSync } from 'node:fs'

import { expect, test } from 'vitest'

import { FEATURES } from '@/back-office/features'

const names = readdirSync('src/features')

test('every folder of features declares one, and the list holds each once', async () => {
  const places = []
  for (const name of names) {
    const [feature] = Object.values(await import(`../../src/features/${name}/feature.ts`))
    places.push(FEATURES.indexOf(feature))
  }
  expect(places.sort((a, b) => a - b)).toEqual([...FEATURES.keys()])
})

test.each(names)('%s uses only the common folder names', (name) => {
  const folders = readdirSync(`src/features/${name}`, { withFileTypes: true }).filter((each) =>
    each.isDirectory(),
  )
  expect(['use-cases', 'queries', 'staff', 'site', 'texts']).toEqual(
    expect.arrayContaining(folders.map((folder) => folder.name)),
  )
})
