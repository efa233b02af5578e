/** The shop's own addresses for screens that Payload generates, and for Payload's screens that ours replace. */
export const ADMIN_REDIRECTS: Record<string, string> = {
  '/admin-old': '/admin',
  '/admin/clientes': '/admin/collections/clients',
  '/admin/clientes/nuevo': '/admin/collections/clients/create',
  '/admin/clientes/:id': '/admin/collections/clients/:id',
  '/admin/ajustes': '/admin/collections/codes',
  '/admin/ajustes/codigos': '/admin/collections/codes',
  '/admin/ajustes/numeracion': '/admin/collections/counters/valuations',
  '/admin/ajustes/precios': '/admin/globals/settings',
  '/admin/ajustes/tienda': '/admin/globals/shop',

  '/admin/collections/valuations/:id?': '/admin/valoraciones/:id?',
  '/admin/:screen(login|forgot|create-first-user|logout-inactivity|unauthorized)': '/auth',
  '/admin/reset/:token': '/auth',
  '/admin/account': '/cuenta?section=datos',
}
