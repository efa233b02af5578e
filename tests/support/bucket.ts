// Garage, a real S3 server that checks signatures and hashes. It listens on the loopback address and knows no peer.
import { execFile, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'

import { findGarage } from '../../scripts/find-program.mjs'
import { freePort } from './server'

const hex = (bytes) => randomBytes(bytes).toString('hex')

export async function startBucketServer() {
  const folder = mkdtempSync(path.join(tmpdir(), 'berriro-s3-'))
  const [rpcPort, port] = [await freePort(), await freePort()]
  const config = path.join(folder, 'garage.toml')
  writeFileSync(
    config,
    `metadata_dir = "${folder}/meta"
     data_dir = "${folder}/data"
     db_engine = "sqlite"
     replication_factor = 1
     rpc_bind_addr = "127.0.0.1:${rpcPort}"
     rpc_public_addr = "127.0.0.1:${rpcPort}"
     rpc_secret = "${hex(32)}"
     [s3_api]
     s3_region = "pruebas"
     api_bind_addr = "127.0.0.1:${port}"`,
    { mode: 0o600 },
  )
  const garage = async (...args) => (await promisify(execFile)(findGarage(), ['-c', config, ...args])).stdout

  let child
  async function start() {
    child = spawn(findGarage(), ['-c', config, 'server'], {
      env: { RUST_LOG: 'garage=info' },
      stdio: ['ignore', 'ignore', 'pipe'],
    })
    let log = ''
    await new Promise((resolve, reject) => {
      child.stderr.on(
        'data',
        (text) =>
          (log += text).includes('S3 API server listening') &&
          resolve(child.stderr.removeAllListeners('data').resume()),
      )
      child.once('error', reject).once('exit', () => reject(new Error(`Garage ended:\n${log}`)))
    })
  }
  async function stop() {
    if (child.kill('SIGKILL')) await once(child, 'exit')
  }

  await start()
  const [node] = (await garage('node', 'id', '--quiet')).split('@')
  await garage('layout', 'assign', '--zone', 'here', '--capacity', '1G', node)
  await garage('layout', 'apply', '--version', '1')
  const [accessKeyId, secretAccessKey] = [`GK${hex(12)}`, hex(32)]
  await garage('key', 'import', '--yes', accessKeyId, secretAccessKey)

  return {
    start,
    stop,
    garage,
    signal: (name) => child.kill(name),
    /** Gives its settings, as our code takes them and as the environment does. */
    async newBucket(name) {
      await garage('bucket', 'create', name)
      await garage('bucket', 'allow', '--read', '--write', '--key', accessKeyId, name)
      const [endpoint, region] = [`http://127.0.0.1:${port}`, 'pruebas']
      return {
        settings: { endpoint, region, name, accessKeyId, secretAccessKey },
        env: {
          S3_ENDPOINT: endpoint,
          S3_REGION: region,
          S3_BUCKET: name,
          S3_ACCESS_KEY_ID: accessKeyId,
          S3_SECRET_ACCESS_KEY: secretAccessKey,
        },
      }
    },
    async discard() {
      await stop()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
