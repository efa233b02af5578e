import { spawn } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import path from 'node:path'

/** Below the ports that the system hands to outgoing connections, one of which could take it before the server does. */
export async function freePort() {
  for (;;) {
    const port = randomInt(15_000, 32_000)
    const probe = createServer().listen(port, '127.0.0.1')
    try {
      await once(probe, 'listening')
      await once(probe.close(), 'close')
      return port
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error
    }
  }
}

/** With `TEST_RELEASE`, the folder of an unpacked release, its programs stand in for the scripts. */
function programFor(script, { DATA_DIR, PWD = DATA_DIR }, checkout) {
  const release = process.env.TEST_RELEASE
  if (!release) return { file: path.join(checkout, `scripts/${script}.mjs`) }
  return { file: path.join(release, { start: 'server.js', shop: 'shop.js' }[script]), cwd: PWD }
}

/** Runs one of the project's scripts in a process group of its own, and collects all that it prints. */
export function launch(script, args, env, checkout = '.') {
  const { file, cwd } = programFor(script, env, checkout)
  const child = spawn(process.execPath, [file, ...args], {
    cwd,
    // Playwright sets FORCE_COLOR, of which Node warns in the log when NO_COLOR is set too.
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    detached: true,
  })
  const command = {
    pid: child.pid,
    output: '',
    /** Standard error alone. */
    log: '',
    exited: once(child, 'close').then(([code]) => code),
    isRunning: () => child.exitCode === null && child.signalCode === null,
    async stop(signal = 'SIGTERM') {
      if (command.isRunning()) process.kill(-child.pid, signal)
      await command.exited
    },
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        function look() {
          if (!pattern.test(command.output)) return
          for (const stream of [child.stdout, child.stderr]) stream.off('data', look)
          resolve(pattern.exec(command.output))
        }
        for (const stream of [child.stdout, child.stderr]) stream.on('data', look)
        look()
        command.exited.then(() =>
          reject(new Error(`${script} ended without printing ${pattern}:\n${command.output}`)),
        )
      }),
  }
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (command.output += text))
  child.stderr.on('data', (text) => (command.log += text))
  return command
}

/** `npm start`, up to the point where it answers. */
export async function startServer(env, args = [], checkout = '.') {
  const PORT = env.PORT ?? String(await freePort())
  const server = launch('start', args, { ...env, PORT }, checkout)
  await server.printed(/Berriro está en marcha[^]*\n\n/)
  return Object.assign(server, { url: `http://localhost:${PORT}` })
}

/** The sign-in that the demo prints for `Personal` or `Familia`. */
export function printedSignIn(server, who) {
  const [, email, password] = new RegExp(`${who}: +(\\S+) +(\\S+)`).exec(server.output)
  return { email, password }
}
