import { execFileSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { buffer } from 'node:stream/consumers'

import { generateX25519Identity, identityToRecipient } from 'age-encryption'
import { afterEach, describe, expect, test, vi } from 'vitest'

import { backupWarning } from '@/features/backups/queries/backup-warning'
import { backupWhereabouts } from '@/features/backups/queries/whereabouts'
import { listBackups } from '@/features/backups/use-cases/backup-folder'
import { nightlyBackup } from '@/features/backups/use-cases/make-backup'
import { openBackup } from '@/features/backups/use-cases/open-backup'
import { restoreBackup } from '@/features/backups/use-cases/restore-backup'
import { photoListName, readPhotoList } from '@/features/backups/use-cases/shared-photos'
import { writeBackup } from '@/features/backups/use-cases/write-backup'
import { backupEncrypter } from '@/platform/files/age'

import { findProgram } from '../../scripts/find-program.mjs'
import { apiAs } from '../support/api'
import { photosIn, unzip } from '../support/archives'
import { DATA_DIR, inFolder, newPhoto, photo, saved } from '../support/backed-up-shop'
import { midway } from '../support/interrupted-backup'
import { sidewaysPhotoWithGps } from '../support/photos'
import { now, staff } from '../support/records'
import { payload, req, rows } from '../support/shop'
import { onServer } from '../support/storage'

afterEach(() => vi.unstubAllEnvs())

const asStaff = await apiAs(staff.req.user)
const filesIn = (folder) => (existsSync(inFolder(folder)) ? readdirSync(inFolder(folder)).sort() : [])
const fileOf = ({ name }) => inFolder(`backups/${name}`)
const download = async ({ name }) => Buffer.from(await (await asStaff(`/backups/${name}`)).arrayBuffer())

let day = Date.parse('2030-01-01T02:10:00Z')
async function backUpAfter(days) {
  day += days * 24 * 3_600_000
  await nightlyBackup.run(req, new Date(day))
  return (await listBackups())[0]
}

/** The names of the photo files that a restore would get, each having been read. */
async function photosOf(file, options = undefined) {
  const { manifest, read, close } = await openBackup(file, options)
  for (const { name } of manifest.photos) await buffer(read(`photos/${name}`))
  close()
  return manifest.photos.map(({ name }) => name).sort()
}

describe('stored backups', () => {
  test('hold each photo once, for just as long as one of them needs it', async () => {
    const doomed = await newPhoto()
    const all = filesIn('photos')
    midway.work = () => payload.delete({ collection: 'photos', id: doomed.id })
    const first = await backUpAfter(1)
    midway.work = undefined
    const { ino } = statSync(inFolder(`backup-photos/${photo.filename}`))
    expect(Object.keys(await unzip(readFileSync(fileOf(first)))).join()).not.toContain('photos/')

    for (let week = 1; week < 7; week += 1) await backUpAfter(7)
    expect(await photosOf(fileOf(first))).toEqual(all)
    expect(await photosOf(saved(await download(first)))).toEqual(all)

    await backUpAfter(7)
    expect(filesIn('backups').join()).not.toContain('2030-01-02')
    expect(filesIn('backup-photos')).toEqual(filesIn('photos'))
    expect(statSync(inFolder(`backup-photos/${photo.filename}`)).ino, 'never copied again').toBe(ino)
    expect(await backupWhereabouts(req)).toBe('Ninguna copia de seguridad sale de este equipo.')
  })

  test('lose no photo while the list of one of them cannot be read', async () => {
    const doomed = await newPhoto()
    const backup = await backUpAfter(1)
    await payload.delete({ collection: 'photos', id: doomed.id })
    writeFileSync(inFolder(`backups/${photoListName(backup)}`), '[{"na')
    await backUpAfter(2)
    expect(await photosOf(fileOf(backup))).toContain(doomed.filename)
    expect(await (await asStaff(`/backups/${backup.name}`)).text()).toContain('falta la lista de sus fotos')
    rmSync(fileOf(backup))
    await backUpAfter(1)
    expect(filesIn('backup-photos')).toEqual(filesIn('photos'))
  })

  test('lose no photo while their own folder is out of reach', async () => {
    const before = filesIn('backup-photos')
    renameSync(inFolder('backups'), inFolder('unplugged'))
    symlinkSync(inFolder('nowhere/backups'), inFolder('backups'))
    try {
      await expect(backUpAfter(1)).rejects.toMatchObject({ code: 'disk' })
    } finally {
      rmSync(inFolder('backups'))
      renameSync(inFolder('unplugged'), inFolder('backups'))
    }
    expect(filesIn('backup-photos')).toEqual(before)
    expect(before).not.toEqual([])
  })

  test('get back a shared photo that was deleted, and one that was damaged when its day comes', async () => {
    const [deleted, { name, bytes, sha256 }] = await readPhotoList((await listBackups())[0])
    rmSync(inFolder(`backup-photos/${deleted.name}`))
    writeFileSync(inFolder(`backup-photos/${name}`), Buffer.alloc(bytes))
    const before = await backUpAfter(
      ((parseInt(sha256[0], 16) - Math.floor(day / 86_400_000) + 2 ** 20) % 16) + 15,
    )
    await expect(download(before), 'a download is never wrong in silence').rejects.toThrow('ha cambiado')
    await backUpAfter(1)
    expect(await photosOf(saved(await download(before)))).toEqual(filesIn('photos'))
  })

  test('are restored with the folder of photos beside theirs, or without it only if asked', async () => {
    const [backup] = await listBackups()
    const all = filesIn('photos')
    vi.stubEnv('DATA_DIR', inFolder('elsewhere'))
    const file = `${DATA_DIR}/taken/backups/${backup.name}`
    cpSync(fileOf(backup), file)
    await expect(openBackup(file)).rejects.toThrow(/guarda sus fotos aparte.*--allow-missing-photos/)
    expect(await photosOf(file, { allowMissingPhotos: true })).toEqual([])
    cpSync(inFolder('backup-photos'), inFolder('taken/backup-photos'), { recursive: true })
    expect(await photosOf(file)).toEqual(all)
  })
})

const prlimit = findProgram(['prlimit'])

// The embedded database would meet the limit too.
test.skipIf(!prlimit || !onServer)(
  'a disk that takes half a file is named, and keeps none of it',
  async () => {
    const body = new FormData()
    body.set('file', new File([await sidewaysPhotoWithGps()], 'foto.jpg', { type: 'image/jpeg' }))
    const stored = async () => [
      ...['photos', 'backups', 'backup-photos', 'tmp', ''].map(filesIn),
      await rows('select id from photos'),
    ]
    // Small enough to be copied before the backup fails.
    await newPhoto()
    const before = await stored()
    const limitFilesTo = (bytes) => execFileSync(prlimit, [`--pid=${process.pid}`, `--fsize=${bytes}:`])
    const cause = 'el disco no admite un archivo tan grande'

    limitFilesTo(4000)
    try {
      const response = await asStaff('/photos', body)
      expect([response.status, await response.text()]).toEqual([503, expect.stringContaining(cause)])
      await expect(writeBackup(req, inFolder('full.zip'), now)).rejects.toThrow(cause)
      await expect(backUpAfter(1)).rejects.toThrow(cause)
    } finally {
      limitFilesTo('unlimited')
    }
    expect((await backupWarning(req, now)).detail).toContain(cause)
    expect(await stored()).toEqual(before)
  },
)

describe("with the owner's key", async () => {
  const identity = await generateX25519Identity()
  const recipient = await identityToRecipient(identity)
  const identityFile = inFolder('key.txt')
  writeFileSync(identityFile, `# public key: ${recipient}\r\n${identity}\r\n`)
  const setKey = (key = recipient) => vi.stubEnv('BACKUP_RECIPIENT', key)
  const age = findProgram(['age'])
  const whole = inFolder('whole.zip.age')

  test('nothing is stored or handed out unencrypted, and all of it can be restored', async () => {
    const earlier = await backUpAfter(1)
    setKey()
    const backup = await backUpAfter(1)
    await writeBackup(req, whole, now)
    const files = [readFileSync(fileOf(backup)), readFileSync(whole), await download(earlier)]
    for (const bytes of [...files, await download(backup)]) {
      expect(bytes.toString('latin1')).toMatch(/^age-encryption\.org\/v1\n/)
      expect(await photosOf(saved(bytes), { identityFile })).toEqual(filesIn('photos'))
    }
    expect(filesIn('tmp')).toEqual([])
  })

  test.skipIf(!age)('the age program opens them', async () => {
    setKey()
    const [backup] = await listBackups()
    const opened = async (input) =>
      unzip(execFileSync(age, ['--decrypt', '--identity', identityFile], { input }))
    const outer = await opened(await download(backup))
    expect(outer[`photos/${photo.filename}`]).toEqual(readFileSync(inFolder(`photos/${photo.filename}`)))
    for (const bytes of [outer[backup.name], readFileSync(whole)])
      expect(String((await opened(bytes))['tables/clients.jsonl'])).toContain('Begoña')
  })

  test('a wrong key or a damaged file is named', async () => {
    const otherKey = inFolder('other.txt')
    writeFileSync(otherKey, await generateX25519Identity())
    await expect(openBackup(whole)).rejects.toThrow('Añade --identity')
    await expect(openBackup(whole, { identityFile: otherKey })).rejects.toThrow('para otra clave')
    await expect(openBackup(whole, { identityFile: `${otherKey}x` })).rejects.toThrow('No se puede leer')
    writeFileSync(otherKey, recipient)
    await expect(openBackup(whole, { identityFile: otherKey })).rejects.toThrow('no tiene una clave privada')
    const cut = saved(readFileSync(whole).subarray(0, -1))
    await expect(openBackup(cut, { identityFile })).rejects.toThrow('dañada o incompleta')
    expect(filesIn('tmp')).toEqual([])

    for (const wrong of [recipient.slice(0, -1), identity]) {
      setKey(wrong)
      expect(backupEncrypter).toThrow(/^El ajuste BACKUP_RECIPIENT no es válido[^A]*$/)
    }
  })

  test('a download brings the shop back by itself, and what it replaces is put aside encrypted', async () => {
    setKey()
    const file = saved(await download((await listBackups())[0]))
    const before = photosIn(DATA_DIR)
    await rows('truncate clients, mails, payload_jobs cascade; delete from photos')
    await payload.create({ collection: 'codes', data: { code: 'ZZ9', label: 'De antes', costBp: 1 } })
    for (const folder of ['photos', 'backups', 'backup-photos']) rmSync(inFolder(folder), { recursive: true })

    const archive = await openBackup(file, { identityFile })
    const { previous } = await restoreBackup(req, archive, now).finally(archive.close)
    expect(previous).toMatch(/-previa\.zip\.age$/)
    expect([photosIn(DATA_DIR), (await rows('select from clients')).length]).toEqual([before, 1])
  })
})
