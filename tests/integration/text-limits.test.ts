// Walks the final config, so that a new text field has a limit or fails here.
import { flattenAllFields } from 'payload'
import { describe, expect, test } from 'vitest'

import { ONLY_USE_CASES, ours } from '../support/collections'
import { payload, req } from '../support/shop'

const { globals } = payload.config

describe('no text field takes a text without end', () => {
  const TEXT_TYPES = ['text', 'textarea', 'email', 'code', 'json', 'richText']
  /** Photos take nothing but their file, as `photos.test.ts` shows; nothing at all writes the key-value store. */
  const NOT_TYPED_IN = [...ONLY_USE_CASES, 'photos', 'payload-kv']

  function textFields(base, fields) {
    return flattenAllFields({ fields }).flatMap((field) => {
      const path = `${base}.${field.name}`
      if (field.type === 'array' && !field.maxRows) return [[path, { validate: () => true }]]
      if (field.blocks) return field.blocks.flatMap((block) => textFields(path, block.fields))
      if (field.fields) return textFields(path, field.fields)
      return TEXT_TYPES.includes(field.type) ? [[path, field]] : []
    })
  }

  async function takesTooMuch(field) {
    const text = 'x'.repeat(payload.config.defaultMaxTextLength + 1)
    const paragraph = { type: 'paragraph', children: [{ type: 'text', text }] }
    const shaped = {
      email: `${text}@example.com`,
      json: { text },
      richText: { root: { type: 'root', children: [paragraph] } },
    }
    const options = { ...field, req, data: {}, siblingData: {}, operation: 'create' }
    return ((await field.validate?.(shaped[field.type] ?? text, options)) ?? true) === true
  }

  test('in whatever the admin or the REST API can write', async () => {
    const fields = [...ours, ...globals]
      .filter(({ slug }) => !NOT_TYPED_IN.includes(slug))
      .flatMap(({ slug, fields }) => textFields(slug, fields))
    expect(fields.map(([path]) => path)).toEqual(expect.arrayContaining(['clients.name', 'legal-texts.body']))
    const unbounded = []
    for (const [path, field] of fields) if (await takesTooMuch(field)) unbounded.push(path)
    expect(unbounded).toEqual([])
  })
})
