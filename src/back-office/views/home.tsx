import { SamplePanel } from '@/features/sample-data/components/sample-panel'
import { NEW_VALUATION_PATH } from '@/features/valuations/staff/paths'
import { WorkCounts } from '@/features/valuations/staff/work-counts'
import { environment } from '@/platform/environment'
import { Button } from '@/ui/admin/button'
import { PageHeader, Panel } from '@/ui/admin/layout'

import { staffView } from './staff-view'

export const HomeView = staffView([], ({ req }) => (
  <>
    <PageHeader
      title="Inicio"
      actions={
        <Button look="primary" to={NEW_VALUATION_PATH}>
          Nueva Valoración
        </Button>
      }
    />
    <WorkCounts req={req} />
    <div className="columns">
      <SamplePanel req={req} />
      {!environment().databaseUrl && (
        <Panel title="Base de datos integrada">
          <p>
            Sirve para probar: atiende las peticiones de una en una, y un corte de luz puede dañarla. Para
            abrir la tienda de verdad, conéctala a un servidor PostgreSQL con el ajuste{' '}
            <code>DATABASE_URL</code>.
          </p>
        </Panel>
      )}
    </div>
  </>
))
