// Preloaded into a shop's process, whose clock then starts at `CLOCK_STARTS`.
const ahead = Date.parse(process.env.CLOCK_STARTS) - Date.now()

globalThis.Date = new Proxy(Date, {
  construct: (Real, given, target) =>
    Reflect.construct(Real, given.length > 0 ? given : [Real.now() + ahead], target),
  get: (Real, name) => (name === 'now' ? () => Real.now() + ahead : Real[name]),
})
