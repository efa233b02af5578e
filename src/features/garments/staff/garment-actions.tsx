'use client'

import type { ReactNode } from 'react'

import { allows } from '@/domain/garment/lifecycle'
import { situationOf } from '@/domain/garment/names'
import { listingPath } from '@/features/listing/paths'
import { Button } from '@/ui/admin/button'
import { DialogButton } from '@/ui/admin/form-dialog'

import type { GarmentView } from '../queries/read-garments'
import {
  type GarmentResult,
  releaseGarmentAction,
  restoreGarmentAction,
  returnGarmentAction,
  undoGarmentAction,
  undoMarkdownAction,
} from './actions'
import { canCancel, CancelButton } from './bulk-actions'
import { DescribeDialog, MarkdownDialog, RepriceDialog } from './edit-dialogs'
import { HoldButton } from './hold-dialog'
import { RetireDialog, SellDialog } from './sale-dialogs'
import { StepDialog } from './step-dialog'

interface Props {
  garment: GarmentView
}

interface AskProps extends Props {
  label: string
  action: (input: object) => GarmentResult
  /** The request that it takes back, as the screen showed it. */
  of?: string
  children: string
}

function AskingButton({ garment, label, action, of, children }: AskProps): ReactNode {
  return (
    <DialogButton label={label}>
      {(close) => (
        <StepDialog
          id={garment.id}
          title={`¿${label}?`}
          submit={label}
          action={action}
          input={{ of }}
          done={situationOf}
          onClose={close}
        >
          {() => <p>{children}</p>}
        </StepDialog>
      )}
    </DialogButton>
  )
}

/** `leftBy` is the request that sold or retired it. */
export function StateActions({ garment, leftBy }: Props & { leftBy?: string }): ReactNode {
  const isSold = garment.state === 'vendida'
  return (
    <div className="button-row">
      {allows(garment, 'sell') && (
        <DialogButton label="Vender" look="primary">
          {(close) => <SellDialog garment={garment} onClose={close} />}
        </DialogButton>
      )}
      {allows(garment, 'hold') && <HoldButton garment={garment} />}
      {garment.heldUntil && (
        <AskingButton garment={garment} label="Quitar reserva" action={releaseGarmentAction}>
          Deja de estar apartada, y se borra para quién era.
        </AskingButton>
      )}
      {allows(garment, 'retire') && (
        <DialogButton label="Retirar">
          {(close) => <RetireDialog garment={garment} onClose={close} />}
        </DialogButton>
      )}
      {canCancel(garment) && <CancelButton ids={[garment.id]} />}
      {garment.voidReason === 'error' && (
        <AskingButton garment={garment} label="Recuperar" action={restoreGarmentAction}>
          Vuelve a estar a la venta, con la misma etiqueta.
        </AskingButton>
      )}
      {allows(garment, 'undo') && (
        <AskingButton
          garment={garment}
          label={isSold ? 'Deshacer venta' : 'Deshacer retirada'}
          action={undoGarmentAction}
          of={leftBy}
        >
          Para cuando se anotó por error. Vuelve a estar a la venta.
        </AskingButton>
      )}
      {allows(garment, 'return') && (
        <AskingButton garment={garment} label="Anotar devolución" action={returnGarmentAction} of={leftBy}>
          Vuelve a estar a la venta, y su historial guarda la venta y la devolución. El dinero se devuelve en
          la caja.
        </AskingButton>
      )}
    </div>
  )
}

export function PriceActions({
  garment,
  suggested,
  canUndo,
}: Props & { suggested: number | null; canUndo: boolean }): ReactNode {
  if (garment.state === 'vendida' || !allows(garment, 'reprice')) return null
  return (
    <div className="button-row">
      {allows(garment, 'markDown') && (
        <DialogButton label="Rebajar">
          {(close) => <MarkdownDialog garment={garment} suggested={suggested} onClose={close} />}
        </DialogButton>
      )}
      {canUndo && allows(garment, 'undoMarkdown') && (
        <AskingButton garment={garment} label="Deshacer rebaja" action={undoMarkdownAction}>
          Vuelve al precio que tenía, como si hoy no se hubiera rebajado.
        </AskingButton>
      )}
      <DialogButton label="Cambiar precio">
        {(close) => <RepriceDialog garment={garment} onClose={close} />}
      </DialogButton>
    </div>
  )
}

export function DescriptionActions({ garment }: Props): ReactNode {
  if (!allows(garment, 'describe')) return null
  return (
    <div className="button-row">
      <DialogButton label="Editar datos">
        {(close) => <DescribeDialog garment={garment} onClose={close} />}
      </DialogButton>
      {!garment.productId && allows(garment, 'list') && (
        <Button to={listingPath({ garmentId: garment.id })}>Al catálogo</Button>
      )}
    </div>
  )
}
