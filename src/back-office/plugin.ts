import type { AdminViewConfig, CollectionConfig, CustomComponent, Plugin } from 'payload'

import { withAccountLinks } from '@/features/accounts/client-hooks'
import { downloadBackup } from '@/features/backups/download'
import { sendMailTask } from '@/features/mail/send-mail'
import { batchEndpoints, paymentEndpoints } from '@/features/payments/endpoints'
import { spreadsheetEndpoints } from '@/features/spreadsheets/endpoints'
import type { ImportKind } from '@/features/spreadsheets/kinds'
import { dataEndpoints } from '@/features/privacy/download/data-response'
import { valuationEndpoints } from '@/features/valuations/staff/endpoints'
import { refreshMail } from '@/features/valuations/use-cases/refresh-mail'

import { column } from './column'
import { PAYLOAD_TEXTS } from './payload-texts'
import { withGlobalSaveButtons, withSaveButtons } from './save-buttons'
import { SITE_ATTACHMENTS } from './site-attachments'

function view(path: `/${string}`, component: string, title: string): AdminViewConfig {
  return { path, exact: true, Component: `/back-office/views/${component}`, meta: { title } }
}

/** Payload takes the first that matches, so `/nueva` stands before `/:id`. */
const VIEWS = {
  dashboard: { Component: '/back-office/views/home#HomeView' },
  valuations: view('/valoraciones', 'valuations#ValuationListView', 'Valoraciones'),
  newValuation: view('/valoraciones/nueva', 'valuations#NewValuationView', 'Nueva Valoración'),
  valuation: view('/valoraciones/:id', 'valuations#ValuationView', 'Valoración'),
  users: view('/ajustes/usuarios', 'settings#UsersView', 'Usuarios'),
  spreadsheets: view('/ajustes/importar', 'spreadsheets#SpreadsheetsView', 'Importar y exportar'),
  mail: view('/ajustes/correo', 'settings#MailView', 'Correo'),
  backups: view('/ajustes/copias', 'settings#BackupsView', 'Copias de seguridad'),
  tags: view('/valoraciones/:id/etiquetas', 'valuations#TagsView', 'Etiquetas'),
  intake: view('/recepcion', 'valuations#IntakeView', 'Recepción'),
  payments: view('/pagos', 'payments#PaymentsView', 'Pagos'),
  batch: view('/pagos/remesas/:id', 'payments#BatchView', 'Remesa'),
}

function spreadsheetTools(kind: ImportKind): CustomComponent {
  return { path: '/features/spreadsheets/components/list-tools#SpreadsheetTools', serverProps: { kind } }
}

/** What the features add to the collections that they work on. */
const ATTACHMENTS: Partial<Record<string, (collection: CollectionConfig) => Partial<CollectionConfig>>> = {
  ...SITE_ATTACHMENTS,
  codes: ({ admin, fields }) => ({
    admin: { ...admin, components: { beforeListTable: [spreadsheetTools('codes')] } },
    fields: [...fields, column('actions', 'Acciones', '/features/codes/code-actions-cell#CodeActionsCell')],
  }),
  valuations: () => ({ endpoints: valuationEndpoints }),
  payments: () => ({ endpoints: paymentEndpoints }),
  'bank-batches': () => ({ endpoints: batchEndpoints }),
  users: ({ endpoints }) => ({ endpoints: [...(endpoints || []), ...dataEndpoints('account')] }),
  clients: ({ admin, fields, ...clients }) =>
    withAccountLinks({
      ...clients,
      endpoints: dataEndpoints('client'),
      admin: {
        ...admin,
        components: {
          beforeListTable: [spreadsheetTools('clients')],
          views: { edit: { default: { Component: '/back-office/views/client#ClientView' } } },
        },
      },
      fields: [
        ...fields,
        column('valuationCount', 'Valoraciones', '/features/clients/client-cells#ValuationCountCell'),
        column('sheet', 'Acciones', '/features/clients/client-cells#SheetLinkCell'),
      ],
    }),
}

/** Turns Payload's admin into the shop's back office. */
export function backOffice(): Plugin {
  return (config) => ({
    ...config,
    collections: config.collections?.map((collection) =>
      withSaveButtons({ ...collection, ...ATTACHMENTS[collection.slug]?.(collection) }),
    ),
    globals: config.globals?.map(withGlobalSaveButtons),
    endpoints: [...(config.endpoints ?? []), downloadBackup, ...spreadsheetEndpoints],
    i18n: { ...config.i18n, translations: { es: PAYLOAD_TEXTS } },
    jobs: { ...config.jobs, tasks: [sendMailTask(refreshMail)] },
    admin: {
      ...config.admin,
      avatar: 'default',
      theme: 'light',
      // At the bottom, a toast would cover the buttons that save a valuation.
      toast: { position: 'top-center' },
      dateFormat: 'dd/MM/yyyy HH:mm',
      meta: { titleSuffix: '· Berriro', icons: [{ url: '/icon.svg' }], defaultOGImageType: 'off' },
      components: {
        Nav: '/back-office/sidebar#Sidebar',
        header: ['/back-office/trial-banner#TrialBanner'],
        providers: [
          '/back-office/spanish-labels#SpanishLabels',
          '/back-office/keep-history-state#KeepHistoryState',
        ],
        graphics: { Icon: '/back-office/home-icon#HomeIcon' },
        views: VIEWS,
      },
    },
  })
}
