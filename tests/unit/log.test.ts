import { afterEach, expect, test, vi } from 'vitest'

import { log } from '@/platform/log/logger'
import { scrubText } from '@/platform/log/scrub'

afterEach(() => vi.restoreAllMocks())

function logged(...parts) {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  log('error', ...parts)
  return write.mock.lastCall[0]
}

test.each([
  ['to ES9121000418450200051332.', 'to [hidden].'],
  ['to es91 2100 0418 4502 0005 1332.', 'to [hidden].'],
  ['to ES91-2100-0418-4502-0005-1332.', 'to [hidden].'],
  ['to NL91 ABNA 0417 1643 00.', 'to [hidden].'],
  ['to FR14 2004 1010 0505 0001 3M02 606.', 'to [hidden].'],
  ['Failed query: select $1\nparams: a\nb', 'Failed query: select $1\nparams: [hidden]'],
  ['invalid input syntax for type integer: "mi clave"', 'invalid input syntax for type integer: [hidden]'],
  [`Unexpected token 'm', "[mi clave]" is not valid JSON`, '[hidden] is not valid JSON'],
  ['smtps://tienda:p@ss@mail.example.com', 'smtps://tienda:[hidden]@mail.example.com'],
  ['{"password":"mi clave","x":1}', '{"password":[hidden],"x":1}'],
  ['/auth/callback?code=abc&next=/', '/auth/callback?code=[hidden]&next=/'],
  ['ADMIN_PASSWORD=mi-clave newPassword: otra', 'ADMIN_PASSWORD=[hidden] newPassword: [hidden]'],
  ['GET /v/0123abcd', 'GET /v/[hidden]'],
  ['JWT eyJhbGci.eyJpZCI6.c2ln', 'JWT [hidden]'],
  ['key 2rhGH7BMXMltESrFN7k8OyFkhKHwb6DkQaJTAzG9p1w', 'key [hidden]'],
])('%j loses its secret', (text, scrubbed) => {
  expect(scrubText(text)).toBe(scrubbed)
})

test.each([
  'violates foreign key constraint "payments_valuation_id_valuations_id_fk"',
  'Error running migration 20261225_053905_catalogue_rules',
  'connect ECONNREFUSED 127.0.0.1:5432',
])('%j is left to be read', (text) => {
  expect(scrubText(text)).toBe(text)
})

test('an error keeps what names the fault, and none of the data around it', () => {
  const cause = Object.assign(new Error('violates check constraint'), {
    code: '23514',
    constraint: 'paid_once',
    detail: 'Failing row contains (Nerea)',
  })
  const err = new Error('Failed query: update\nparams: Nerea\n    at Nerea', { cause })
  const job = { input: { password: 'Nerea' }, file: Buffer.from('Nerea') }
  job.itself = job

  const line = logged({ err: Object.assign(err, { params: ['Nerea'] }), job, valuation: 7 }, 'No se pudo')
  expect(line).not.toContain('Nerea')
  expect(line.split('\n')).toHaveLength(2)
  expect(JSON.parse(line)).toMatchObject({
    level: 'error',
    msg: 'No se pudo',
    valuation: 7,
    err: {
      cause: { code: '23514', constraint: 'paid_once' },
      stack: expect.arrayContaining([expect.stringContaining('log.test.ts')]),
    },
  })
})
