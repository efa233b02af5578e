// What any `Storage` must do. `expect` is the runner's own.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'

export async function expectAStorage(expect, storage) {
  const folder = mkdtempSync(path.join(tmpdir(), 'berriro-test-'))
  const copy = path.join(folder, 'copy')
  const listed = async () => (await storage.list()).map(({ name, bytes }) => [name, bytes])
  async function* inPieces(then = () => undefined) {
    yield Buffer.from('sec')
    await then()
    yield Buffer.from('ond')
  }
  expect([await listed(), await storage.get('a'), await storage.copyTo('a', copy)]).toEqual([[], null, false])

  await storage.put('a', Buffer.from('first'))
  await storage.put('a', inPieces())
  const cutShort = inPieces(async () => {
    expect(await listed(), 'half a file is never seen').toEqual([['a', 6]])
    throw new Error('Cut short')
  })
  await expect(storage.put('a', cutShort)).rejects.toThrow('Cut short')
  expect([String(await storage.get('a')), await text(storage.read('a'))]).toEqual(['second', 'second'])
  expect((await storage.list())[0].writtenAt.getTime()).toBeGreaterThan(Date.now() - 3_600_000)

  expect(await storage.copyTo('a', copy)).toBe(true)
  await storage.delete('a')
  await storage.delete('a')
  expect([await listed(), readFileSync(copy, 'utf8')]).toEqual([[], 'second'])
  await expect(text(storage.read('a'))).rejects.toThrow()
  rmSync(folder, { recursive: true })
}
