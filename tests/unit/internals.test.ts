// `src/platform/internals` leans on what Next and Payload do not promise. After an upgrade, a failure here
// names the file to read again beside the package's new source.
import { readdirSync, readFileSync } from 'node:fs'

import { expect, test } from 'vitest'

import { routeKinds } from '@/platform/internals/next-app'

const NEXT = 'next/dist'
const UI = '@payloadcms/ui/dist'
const EDITOR = '@payloadcms/richtext-lexical/dist'

/** For each of our files, the packages' files that it rests on, and what they must still say. */
const RELIED_ON = {
  'next-app.ts': {
    [`${NEXT}/server/config.js`]: ['JSON.parse(process.env.__NEXT_PRIVATE_STANDALONE_CONFIG)'],
    [`${NEXT}/server/app-render/action-handler.js`]: ['process.env.__NEXT_PRIVATE_ORIGIN'],
    [`${NEXT}/shared/lib/constants.js`]: ["'app-path-routes-manifest.json'", "'required-server-files'"],
    '@next/env/dist/index.js': ['process.env.__NEXT_PROCESSED_ENV'],
  },
  'cache-handler.mjs': {
    [`${NEXT}/server/lib/incremental-cache/index.js`]: [
      'new CurCacheHandler(',
      'cacheHandler.set(storageKey, data,',
    ],
  },
  'check-token.ts': { 'payload/dist/auth/strategies/jwt.js': ['const user = await payload.findByID({'] },
  'database-adapter.ts': { '@payloadcms/db-postgres/dist/connect.js': ['if (!this.pool) {'] },
  'strict-commits.ts': {
    '@payloadcms/drizzle/dist/transactions/rollbackTransaction.js': [
      'this.sessions[transactionID]',
      '.reject()',
    ],
    '@payloadcms/drizzle/dist/utilities/getTransaction.js': ['adapter.sessions[await req.transactionID]?.db'],
  },
  'list-ids.ts': {
    '@payloadcms/drizzle/dist/find/findMany.js': [
      'const { joins, orderBy, selectFields, where } = buildQuery({',
      "[type ?? 'leftJoin'](table, condition)",
    ],
  },
  'keep-history-state.tsx': { [`${UI}/providers/ListQuery/index.js`]: ['window.history.replaceState(null'] },
  'patient-moves.tsx': {
    [`${NEXT}/client/components/segment-cache/fetch.js`]: ['return fetch(input, init)'],
    [`${NEXT}/client/components/app-router-headers.js`]: ["RSC_HEADER = 'rsc'", "'next-router-prefetch'"],
  },
  'use-sidebar-open.ts': { [`${UI}/elements/Nav/NavToggler/index.js`]: ["'nav-toggler'"] },
  'label-slots.ts': {
    [`${UI}/views/List/index.js`]: ['AfterListTable'],
    [`${EDITOR}/field/Field.js`]: ['AfterInput'],
  },
  'spanish-labels.tsx': {
    [`${EDITOR}/lexical/plugins/handles/AddBlockHandlePlugin/index.js`]: ['"Add block"'],
    [`${EDITOR}/lexical/plugins/handles/DraggableBlockPlugin/index.js`]: ['"Drag to move"'],
    [`${EDITOR}/features/link/client/plugins/floatingLinkEditor/LinkEditor/index.js`]: [
      '"Edit link"',
      '"Remove link"',
    ],
    [`${EDITOR}/lexical/plugins/InsertParagraphAtEnd/index.js`]: ['"Insert Paragraph"'],
    [`${EDITOR}/features/toolbars/shared/ToolbarDropdown/index.js`]: ['`${groupKey} dropdown`'],
    [`${UI}/elements/SelectAll/index.js`]: ["'select-all'"],
    [`${UI}/elements/SelectRow/index.js`]: ["'select-row'"],
    [`${UI}/fields/Checkbox/Input.js`]: ["'checkbox-input'", 'title: name'],
    '@dnd-kit/core/dist/core.esm.js': ['"DndDescribedBy"'],
    '@dnd-kit/sortable/dist/sortable.esm.js': ["roleDescription: 'sortable'"],
    'sonner/dist/index.mjs': ["containerAriaLabel = 'Notifications'"],
  },
}

test.each(readdirSync('src/platform/internals'))('what %s leans on is still there', (ours) => {
  expect(RELIED_ON).toHaveProperty([ours])
  const gone = Object.entries(RELIED_ON[ours]).flatMap(([file, passages]) => {
    const source = readFileSync(`node_modules/${file}`, 'utf8')
    return passages.filter((passage) => !source.includes(passage)).map((passage) => `${file}: ${passage}`)
  })
  expect(gone).toEqual([])
})

test("an address's kind follows from the names of the files in `app`", () => {
  const kindOf = routeKinds(readdirSync('src/app', { recursive: true }))
  const addresses = {
    private: [
      '/admin',
      '/admin/a/b',
      '/cuenta',
      '/cuenta/',
      '/cuenta/valoracion/1',
      '/v/key',
      '/eu/v/key',
      '/eu/auth',
      '/Cuenta',
    ],
    handler: ['/api/health', '/api/a/b', '/fotos/a.jpg', '/cuenta/documento/1', '/eu/avisame/key/baja'],
    cached: [
      '/',
      '/contacto',
      '/administra',
      '/v',
      '/v/key/more',
      '/site/es/cuenta',
      '/eu',
      '/eu/admin',
      '/_next/static/a.js',
    ],
  }
  for (const [kind, paths] of Object.entries(addresses))
    for (const path of paths) expect(kindOf(path), path).toBe(kind)
})
