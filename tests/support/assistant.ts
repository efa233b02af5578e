// All that is the assistant's. The denial suites fail on anything else that does not refuse her.

export const ASSISTANT_READS = [
  ...['clients', 'codes', 'valuations', 'valuation-lines', 'valuation-events'],
  ...['products', 'photos', 'messages', 'garments', 'garment-events'],
  ...['stocktakes', 'sightings'],
]

/** Of these she reads what any family does: her own. */
const OWN = ['users', 'payments', 'purchase-documents']

const ROUTES = [
  `GET /(${[...ASSISTANT_READS, ...OWN].join('|')})/(:id|count)?`,
  'POST /(clients|products|photos)/',
  '(PATCH|DELETE) /(products|messages)/(:id)?',
  'DELETE /photos/(:id)?',
  'GET /photos/(file|paste-url)/.*',
  '\\w+ /valuations/(new|sales|intake(/:uid)?)',
  '\\w+ /valuations/:id/(sheet|changed-at|notes|lines(/:uid)?|explanation|refused|message)',
  'GET /valuations/:id/(label|receipt|tags).pdf',
  'GET /garments/tags.pdf',
  '\\w+ /scanning/(scans|clock|takings|new-tags|stocktake(/retire)?)',
  '\\w+ /listing/(find|bags/:id(/lines/:uid)?|drafts|add|drop|photos/:uid|publish)',
  // What she may do, and her own session and list settings.
  'GET /access',
  'POST .*/access(/:id\\?)?',
  '(GET|POST) /users/(me|init|logout|refresh-token)',
  '\\w+ /payload-preferences/.*',
].map((pattern) => new RegExp(`^${pattern}$`))

export const isAssistantsRoute = (method, path) => ROUTES.some((route) => route.test(`${method} ${path}`))

/** After `/admin`. Any other screen tells her that it is not hers. */
const SCREENS = [
  '',
  '/sin-permiso',
  '/buscar',
  '/recepcion',
  '/escanear',
  '/publicar',
  '/vales',
  '/prendas(/sin-bolsa|/\\d+)?',
  '/valoraciones(/nueva|/\\d+(/etiquetas)?)?',
  '/collections/(clients|products|messages)(/create|/\\d+)?',
].map((pattern) => new RegExp(`^/admin${pattern}$`))

export const isAssistantsScreen = (path) => SCREENS.some((screen) => screen.test(path))

export const ASSISTANT_ACTIONS = [
  ...['sendOfferAction', 'takeStepAction', 'editHeaderAction', 'deleteValuationAction'],
  ...['recordAnswerAction', 'recordLeftoversAction', 'settleVisitAction'],
  ...['spendCreditAction', 'undoSpendingAction'],
  ...['handOverAction', 'undoHandOverAction'],
  ...['whatsAppOpenedAction', 'markToldAction', 'renewLinkAction', 'mailResultAction'],
  'describeLineAction',
  ...['sellGarmentAction', 'retireGarmentAction', 'undoGarmentAction', 'returnGarmentAction'],
  ...['holdGarmentAction', 'releaseGarmentAction', 'describeGarmentAction'],
  ...['markDownGarmentAction', 'markDownGarmentsAction', 'undoMarkdownAction', 'repriceGarmentAction'],
  ...['makeGarmentsAction', 'makeLooseGarmentsAction', 'cancelGarmentsAction', 'restoreGarmentAction'],
  ...['markProductAction', 'deleteProductAction', 'moveToOutletAction', 'moveListToOutletAction'],
  ...[
    'beginSecondStepAction',
    'confirmSecondStepAction',
    'renewRecoveryCodesAction',
    'removeSecondStepAction',
  ],
]
