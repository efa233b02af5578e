import { readFileSync } from 'node:fs'
import path from 'node:path'

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { create } from 'xmlbuilder2'
import { validateXML } from 'xmllint-wasm'

import { bankRules, PAIN_VERSIONS } from '@/domain/payments/bank'
import { sepaFile } from '@/domain/payments/sepa-file'
import { isBankableName, sepaText, transferConcept } from '@/domain/payments/sepa-text'

const ALLOWED = /^[A-Za-z0-9 /?:().,'+-]*$/
const SCHEMAS = process.env.SEPA_XSD_DIR

function transfer(number, amountCents, accountHolder, iban = 'ES9121000418450200051332') {
  const reference = `VAL-2026-000${number}`
  return {
    reference,
    amountCents,
    iban,
    accountHolder,
    concept: transferConcept(reference, 'Txikiñe <&> Cía'),
  }
}

const TRANSFERS = [
  transfer(1, 5, "Iñaki D'Amico & Cía"),
  transfer(2, 123_456, 'FRANÇOISE MÜLLER-PEÑA', 'FR1420041010050500013M02606'),
  transfer(3, 1_010, 'ß'.repeat(70)),
]

function file(painVersion, { bic, transfers = TRANSFERS } = {}) {
  const debtor = {
    name: 'Begoña & Hijas, S.L.',
    nif: 'A11111119',
    nifSuffix: '001',
    iban: 'ES6000491500051234567892',
    bic,
    painVersion,
  }
  // Already Saturday in Madrid.
  const madeAt = new Date('2026-07-03T22:30:00Z')
  return sepaFile({
    messageId: 'REM-20260704-0A1B2C3D4E',
    madeAt,
    executeOn: '2026-07-06',
    debtor,
    transfers,
  })
}

const read = (xml) => JSON.parse(create(xml).end({ format: 'json' })).Document

describe.each(PAIN_VERSIONS)('%s', (version) => {
  test.skipIf(!SCHEMAS)('is valid under its ISO 20022 schema (needs SEPA_XSD_DIR)', async () => {
    const schema = readFileSync(path.join(SCHEMAS, `${version}.xsd`), 'utf8')
    const faultsOf = async (...files) => {
      const xml = files.map((contents, index) => ({ fileName: `${index}.xml`, contents }))
      return (await validateXML({ xml, schema })).errors.map(({ message }) => message)
    }
    expect(
      await faultsOf(file(version), file(version, { bic: 'CAIXESBBXXX', transfers: TRANSFERS.slice(0, 1) })),
    ).toEqual([])
    expect(await faultsOf(file(version).replace('SLEV', 'NONE'))).toContainEqual(
      expect.stringContaining('ChrgBr'),
    )
  })

  test('follows the Spanish rules, which the schema does not know', () => {
    const xml = file(version)
    const {
      '@xmlns': namespace,
      CstmrCdtTrfInitn: { GrpHdr, PmtInf },
    } = read(xml)
    const shop = { Nm: 'Begona + Hijas, S.L.', Id: { OrgId: { Othr: { Id: 'A11111119001' } } } }
    const control = { NbOfTxs: '3', CtrlSum: '1244.71' }

    expect(namespace).toBe(`urn:iso:std:iso:20022:tech:xsd:${version}`)
    expect(GrpHdr).toEqual({
      MsgId: 'REM-20260704-0A1B2C3D4E',
      CreDtTm: '2026-07-04T00:30:00',
      ...control,
      InitgPty: shop,
    })
    expect(PmtInf).toMatchObject({
      ...control,
      PmtMtd: 'TRF',
      PmtTpInf: { SvcLvl: { Cd: 'SEPA' } },
      ReqdExctnDt: version.endsWith('03') ? '2026-07-06' : { Dt: '2026-07-06' },
      Dbtr: shop,
      DbtrAcct: { Id: { IBAN: 'ES6000491500051234567892' } },
      DbtrAgt: { FinInstnId: { Othr: { Id: 'NOTPROVIDED' } } },
      ChrgBr: 'SLEV',
    })
    expect(PmtInf.CdtTrfTxInf[0]).toEqual({
      PmtId: { EndToEndId: 'VAL-2026-0001' },
      Amt: { InstdAmt: { '@Ccy': 'EUR', '#': '0.05' } },
      Cdtr: { Nm: "Inaki D'Amico + Cia" },
      CdtrAcct: { Id: { IBAN: 'ES9121000418450200051332' } },
      RmtInf: { Ustrd: 'VAL-2026-0001 Ropa vendida a Txikine + Cia' },
    })
    expect(PmtInf.CdtTrfTxInf.slice(1).map(({ Cdtr, Amt }) => [Cdtr.Nm, Amt.InstdAmt['#']])).toEqual([
      ['FRANCOISE MULLER-PENA', '1234.56'],
      ['s'.repeat(70), '10.10'],
    ])
    expect(xml).not.toMatch(/PstlAdr|CdtrAgt/)
    expect(xml.replace(/<[^>]+>|\n/g, '')).toMatch(ALLOWED)
  })

  test("names the shop's BIC as its version does", () => {
    const { DbtrAgt } = read(file(version, { bic: 'CAIXESBB' })).CstmrCdtTrfInitn.PmtInf
    expect(DbtrAgt.FinInstnId).toEqual({ [version.endsWith('03') ? 'BIC' : 'BICFI']: 'CAIXESBB' })
  })
})

test('any text comes out in the allowed characters and within its length', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 120, size: 'max' }), (text) => {
      expect(sepaText(text, 70)).toMatch(ALLOWED)
      expect(sepaText(text, 70).length).toBeLessThanOrEqual(70)
    }),
    { seed: 20022, numRuns: 300 },
  )
})

test.each([
  ['Mª José  O’Neill', "Ma Jose O'Neill"],
  ['D´Amico', "D'Amico"],
  ['In\u0303aki\u00a0Gon\u00adzález', 'Inaki Gonzalez'],
  ['Łukasz Sørensen', 'Lukasz Sorensen'],
  ['Ștefan Gal·la', 'Stefan Gal.la'],
])('%s goes to the bank as %s', (name, plain) => {
  expect([sepaText(name, 70), isBankableName(name)]).toEqual([plain, true])
})

test.each(['Олена Коваль', 'Ana 李', '***'])('%s is no name for a bank', (name) => {
  expect(isBankableName(name)).toBe(false)
})

test("the shop's BIC and suffix are checked", () => {
  expect(bankRules.bic.parse(' caix es bb xxx ')).toBe('CAIXESBBXXX')
  for (const bic of ['CAIXESB', 'CAIXZZBB', 'CAIXES0O'])
    expect(bankRules.bic.safeParse(bic).success, bic).toBe(false)
  for (const suffix of ['0', '0000', '00A'])
    expect(bankRules.nifSuffix.safeParse(suffix).success, suffix).toBe(false)
})
