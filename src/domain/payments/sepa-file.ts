import { create } from 'xmlbuilder2'

import { type Day, dayOf, timeOf } from '../days'
import type { PainVersion } from './bank'
import { sepaText } from './sepa-text'

export interface Debtor {
  name: string
  nif: string
  nifSuffix: string
  iban: string
  bic?: string | null
  painVersion: PainVersion
}

export interface Transfer {
  reference: string
  amountCents: number
  iban: string
  accountHolder: string
  concept: string
}

export interface Order {
  messageId: string
  madeAt: Date
  executeOn: Day
  debtor: Debtor
  transfers: Transfer[]
}

const LENGTH = { name: 70, concept: 140, identifier: 35 }

function decimal(cents: number): string {
  return String(cents).padStart(3, '0').replace(/\d\d$/, '.$&')
}

function creditTransfer({ reference, amountCents, iban, accountHolder, concept }: Transfer): object {
  return {
    PmtId: { EndToEndId: sepaText(reference, LENGTH.identifier) },
    Amt: { InstdAmt: { '@Ccy': 'EUR', '#': decimal(amountCents) } },
    Cdtr: { Nm: sepaText(accountHolder, LENGTH.name) },
    CdtrAcct: { Id: { IBAN: iban } },
    RmtInf: { Ustrd: sepaText(concept, LENGTH.concept) },
  }
}

/** An ISO 20022 credit transfer order as Spanish banks want it: NIF and suffix, and no address or payee's BIC. */
export function sepaFile({ messageId, madeAt, executeOn, debtor, transfers }: Order): string {
  const older = debtor.painVersion === 'pain.001.001.03'
  const party = {
    Nm: sepaText(debtor.name, LENGTH.name),
    Id: { OrgId: { Othr: { Id: debtor.nif + debtor.nifSuffix } } },
  }
  const bank = debtor.bic ? { [older ? 'BIC' : 'BICFI']: debtor.bic } : { Othr: { Id: 'NOTPROVIDED' } }
  const control = {
    NbOfTxs: transfers.length,
    CtrlSum: decimal(transfers.reduce((sum, { amountCents }) => sum + amountCents, 0)),
  }

  return create({ version: '1.0', encoding: 'UTF-8' })
    .ele(`urn:iso:std:iso:20022:tech:xsd:${debtor.painVersion}`, 'Document')
    .ele({
      CstmrCdtTrfInitn: {
        GrpHdr: {
          MsgId: messageId,
          CreDtTm: `${dayOf(madeAt)}T${timeOf(madeAt)}:00`,
          ...control,
          InitgPty: party,
        },
        PmtInf: {
          PmtInfId: messageId,
          PmtMtd: 'TRF',
          ...control,
          PmtTpInf: { SvcLvl: { Cd: 'SEPA' } },
          ReqdExctnDt: older ? executeOn : { Dt: executeOn },
          Dbtr: party,
          DbtrAcct: { Id: { IBAN: debtor.iban } },
          DbtrAgt: { FinInstnId: bank },
          ChrgBr: 'SLEV',
          CdtTrfTxInf: transfers.map(creditTransfer),
        },
      },
    })
    .end({ prettyPrint: true })
}
