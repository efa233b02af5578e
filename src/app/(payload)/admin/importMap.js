import { SpanishLabels as SpanishLabels_ffe176e9e2dc0f6b4ae347ff72909343 } from '../../../platform/internals/spanish-labels'
import { NewRecordTitle as NewRecordTitle_7b2d47467c9bba85bcec11d9686bb5df } from '../../../features/forms/staff/new-record-title'
import { DraftAndPublishButtons as DraftAndPublishButtons_0d068fa8d08bcaf9084f2cc9fcde5719 } from '../../../features/forms/staff/save-buttons'
import { SaveButton as SaveButton_0d068fa8d08bcaf9084f2cc9fcde5719 } from '../../../features/forms/staff/save-buttons'
import { NoButton as NoButton_0d068fa8d08bcaf9084f2cc9fcde5719 } from '../../../features/forms/staff/save-buttons'
import { SampleNote as SampleNote_8a6a51c33434feb485c358207d113aac } from '../../../ui/admin/sample-marks'
import { EmailCell as EmailCell_5f7f448f80480cdf3b983405a690f450 } from '../../../features/clients/staff/client-cells'
import { MailNote as MailNote_ea4bcdee322aca56a2002e7b1dd2e543 } from '../../../features/accounts/staff/mail-note'
import { DayCell as DayCell_f781ff567fff65d302b66ddc301a09a2 } from '../../../ui/admin/cells'
import { DayField as DayField_777b49c141304387e2be9f0522a184c2 } from '../../../ui/admin/day-field'
import { ValuationCountCell as ValuationCountCell_5f7f448f80480cdf3b983405a690f450 } from '../../../features/clients/staff/client-cells'
import { SheetLinkCell as SheetLinkCell_5f7f448f80480cdf3b983405a690f450 } from '../../../features/clients/staff/client-cells'
import { SpreadsheetTools as SpreadsheetTools_e3cf456e8163d450cff727ab95a14263 } from '../../../features/spreadsheets/staff/list-tools'
import { ClientView as ClientView_96c04565aa2dc35f97fbf9b987668938 } from '../../../features/clients/staff/client-view'
import { RateCell as RateCell_f781ff567fff65d302b66ddc301a09a2 } from '../../../ui/admin/cells'
import { RateField as RateField_a9f1df6c2b7da8146ea8e1e791020595 } from '../../../ui/admin/rate-field'
import { BasqueField as BasqueField_812565c0ada2cc1717d082afbae44d1c } from '../../../features/translations/staff/basque-field'
import { CodeActionsCell as CodeActionsCell_80f6a4f15e1e2309ed2f7b36e916707c } from '../../../features/valuing/staff/code-actions-cell'
import { BasqueForm as BasqueForm_092498f4b6633d9d909f7338ee20309d } from '../../../features/translations/staff/basque-form'
import { PhotoField as PhotoField_af9e5451aa0f0ad1f7233b8edf42b20f } from '../../../features/photos/staff/photo-field'
import { PriceCell as PriceCell_9dc0ac3b9de42f580803449050173446 } from '../../../ui/admin/price-field'
import { PriceField as PriceField_9dc0ac3b9de42f580803449050173446 } from '../../../ui/admin/price-field'
import { ThumbnailCell as ThumbnailCell_9b1b3f9f05f614a2580bf8e0c0057f3f } from '../../../features/catalogue/staff/cells'
import { SummaryCell as SummaryCell_9b1b3f9f05f614a2580bf8e0c0057f3f } from '../../../features/catalogue/staff/cells'
import { ActionsCell as ActionsCell_9b1b3f9f05f614a2580bf8e0c0057f3f } from '../../../features/catalogue/staff/cells'
import { GarmentField as GarmentField_99b553f6edd99d81263f4e35eb3ec5ee } from '../../../features/catalogue/staff/garment-field'
import { ListHeader as ListHeader_059a2c8a730f3dec5f59770514f993f0 } from '../../../features/catalogue/staff/list-header'
import { SaveButtons as SaveButtons_e74c251a1b6600bbfb1d0a3e448990bc } from '../../../features/catalogue/staff/save-buttons'
import { RscEntryLexicalCell as RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { RscEntryLexicalField as RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { LexicalDiffComponent as LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { FixedToolbarFeatureClient as FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { LinkFeatureClient as LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { OrderedListFeatureClient as OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnorderedListFeatureClient as UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BoldFeatureClient as BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ItalicFeatureClient as ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { HeadingFeatureClient as HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ParagraphFeatureClient as ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { StateCell as StateCell_e6ee2871d8ad4f8ea204411990d7b4e4 } from '../../../features/contact/staff/message-tools'
import { ReplyLinks as ReplyLinks_e6ee2871d8ad4f8ea204411990d7b4e4 } from '../../../features/contact/staff/message-tools'
import { RowTitle as RowTitle_1862700a199320449c36094d170d704c } from '../../../ui/admin/row-title'
import { WaitingPanel as WaitingPanel_8e9b96ca8953d291ad63cfd15267b888 } from '../../../features/alerts/staff/waiting-panel'
import { Sidebar as Sidebar_c6fec60343c04aa31b0c607aae49b931 } from '../../../back-office/sidebar'
import { TrialBanner as TrialBanner_6160b9a7a05db5d01203be46e730d741 } from '../../../back-office/trial-banner'
import { HomeIcon as HomeIcon_1e0919986775851c366e4d481d361470 } from '../../../back-office/home-icon'
import { SearchBox as SearchBox_fb6c2d148a0b5a8d2647c70c4c13dcce } from '../../../features/search/staff/search-box'
import { KeepHistoryState as KeepHistoryState_7781fef61a48b2a77be47e792e7dd524 } from '../../../platform/internals/keep-history-state'
import { PatientMoves as PatientMoves_f5d4d4d7d3fb5c05c72b23fc893f92f9 } from '../../../platform/internals/patient-moves'
import { OpenByCode as OpenByCode_11956b2cf9589586863ff8f9baf8e90f } from '../../../features/garments/staff/open-by-code'
import { StaffView as StaffView_9c57db415489b6f0602c5dbfd31f76a2 } from '../../../back-office/staff-view'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'
import { BackupsScreen as BackupsScreen_93b53f8c4463bd62d5eec8184f3dc9f1 } from '../../../features/backups/staff/backups-screen'
import { BackupWhereabouts as BackupWhereabouts_583126ea4e1e4c41bb8482b9b3d8d0a3 } from '../../../features/backups/staff/whereabouts'
import { DatabaseBackup as DatabaseBackup_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { Inbox as Inbox_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { Outbox as Outbox_d3a1c78cfc6b7041733cee793b6ad24a } from '../../../features/mail/staff/outbox'
import { Mail as Mail_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { AccountsScreen as AccountsScreen_6b17c3cdd212bd3b4f5f9a185ca4b912 } from '../../../features/accounts/staff/accounts-screen'
import { NotAllowed as NotAllowed_312930f6903aa9e64c9e1abcb026ff67 } from '../../../features/accounts/staff/not-allowed'
import { AccountPanel as AccountPanel_800732bef4af18aa09cc5c502b38d822 } from '../../../features/accounts/staff/account-panel'
import { UserCog as UserCog_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { IntakeView as IntakeView_804fd10fe39d6219063680bafaaa5d43 } from '../../../features/intake/staff/intake-view'
import { PackagePlus as PackagePlus_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { ValuationList as ValuationList_37c92f0b9d53feee481e9dafc09fa28f } from '../../../features/valuations/staff/list/valuation-list'
import { ValuationView as ValuationView_0480d698d041051471b13f9f506266b9 } from '../../../features/valuations/staff/sheet/valuation-view'
import { ClientValuations as ClientValuations_b2e70eff5117d2b7baed22cf93ffcab9 } from '../../../features/valuations/staff/client-valuations'
import { ClipboardList as ClipboardList_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { CalendarClock as CalendarClock_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { Hash as Hash_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { NewValuation as NewValuation_f907d5ea05e29b0ffbec3981840ee6da } from '../../../features/valuing/staff/new/new-valuation'
import { UnsavedBags as UnsavedBags_8ada635dc73f31086fa1f61196224d44 } from '../../../features/valuing/staff/pending/notices'
import { LeftOverDrafts as LeftOverDrafts_4c66cb75b6b7209df73438934e0b568d } from '../../../features/valuing/staff/new/left-over-drafts'
import { Tags as Tags_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { TagsView as TagsView_5a861a972dd51274fdbeb859d20381de } from '../../../features/printing/staff/tags-view'
import { PaymentsScreen as PaymentsScreen_2db817cab27b1f1919957da822390020 } from '../../../features/payments/staff/payments-screen'
import { BatchScreen as BatchScreen_52a6f6be8696d5c6ddbe27e48e3acccc } from '../../../features/payments/staff/batch-screen'
import { Banknote as Banknote_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { Landmark as Landmark_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { CreditScreen as CreditScreen_5398baa26b50f7490697c498021be958 } from '../../../features/credit/staff/credit-screen'
import { ClientCredit as ClientCredit_c6c2ffed0249cc3e7ea6069b4874b871 } from '../../../features/credit/staff/client-credit'
import { Ticket as Ticket_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { MergePanel as MergePanel_10974f82c351dbf74df0bf48c65388e2 } from '../../../features/clients/staff/merge-panel'
import { Users as Users_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { GarmentList as GarmentList_cb90c6f252390344067eaf54d8f49862 } from '../../../features/garments/staff/garment-list'
import { LooseView as LooseView_192f76bba4e79374d5cc5ae06965f6d0 } from '../../../features/garments/staff/loose-view'
import { GarmentSheet as GarmentSheet_650f2837ecb160bf8141a8952d962cc8 } from '../../../features/garments/staff/garment-sheet'
import { Barcode as Barcode_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { ScanningView as ScanningView_2176a771cdf092e01c9d1d513b57da66 } from '../../../features/scanning/staff/scanning-view'
import { UnsavedScansPanel as UnsavedScansPanel_2176a771cdf092e01c9d1d513b57da66 } from '../../../features/scanning/staff/scanning-view'
import { ScanBarcode as ScanBarcode_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { ListingView as ListingView_7aaffc2e0964b7be965df2a4a6c42863 } from '../../../features/listing/staff/listing-view'
import { Camera as Camera_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { Shirt as Shirt_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { PrivacyPanel as PrivacyPanel_fce6e9a68a5af4b35cad2ba374a5ea4d } from '../../../features/privacy/staff/privacy-panel'
import { ReportsScreen as ReportsScreen_e2fdd93142fbec22b84e7ff5914a6d66 } from '../../../features/reports/staff/reports-screen'
import { ChartColumn as ChartColumn_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { SpreadsheetsScreen as SpreadsheetsScreen_8d48ce01e1b0f8f3e85be8782af65a74 } from '../../../features/spreadsheets/staff/spreadsheets-screen'
import { ArrowDownUp as ArrowDownUp_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { Store as Store_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { Megaphone as Megaphone_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { FileText as FileText_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { CircleQuestionMark as CircleQuestionMark_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { ChartNoAxesColumn as ChartNoAxesColumn_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { Scale as Scale_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { UntranslatedScreen as UntranslatedScreen_8711c20c9dec3ef12e9eaf1cf5c401fb } from '../../../features/translations/staff/untranslated-screen'
import { Languages as Languages_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { SamplePanel as SamplePanel_2c9aee1050846df53d6c837304e1a2e8 } from '../../../features/sample-data/staff/sample-panel'
import { FirstSteps as FirstSteps_d5b9d6ce93a6bb9d3a87f36fe40ff42b } from '../../../features/first-day/staff/first-steps'
import { InstallerPanel as InstallerPanel_a788a78cc2f9b6cc22e0d8736c6b7058 } from '../../../features/first-day/staff/installer-panel'
import { GuideScreen as GuideScreen_b5f45408ad8da439a81c7283f8127825 } from '../../../features/guide/staff/guide-screen'
import { BookOpen as BookOpen_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'
import { Results as Results_42abb1d7460a28408528182c56a52613 } from '../../../features/search/staff/results'
import { SettingsScreen as SettingsScreen_53f5dbc754349ee6bf4d8d1159a298b5 } from '../../../features/settings/staff/settings-screen'
import { Today as Today_a2f026ff9c50f4c498bb1ecd772b0c84 } from '../../../features/today/staff/today'
import { House as House_1c20af0ac3bc34b82fc7ca4e2d5c2f32 } from 'lucide-react'

/** @type import('payload').ImportMap */
export const importMap = {
  "/platform/internals/spanish-labels#SpanishLabels": SpanishLabels_ffe176e9e2dc0f6b4ae347ff72909343,
  "/features/forms/staff/new-record-title#NewRecordTitle": NewRecordTitle_7b2d47467c9bba85bcec11d9686bb5df,
  "/features/forms/staff/save-buttons#DraftAndPublishButtons": DraftAndPublishButtons_0d068fa8d08bcaf9084f2cc9fcde5719,
  "/features/forms/staff/save-buttons#SaveButton": SaveButton_0d068fa8d08bcaf9084f2cc9fcde5719,
  "/features/forms/staff/save-buttons#NoButton": NoButton_0d068fa8d08bcaf9084f2cc9fcde5719,
  "/ui/admin/sample-marks#SampleNote": SampleNote_8a6a51c33434feb485c358207d113aac,
  "/features/clients/staff/client-cells#EmailCell": EmailCell_5f7f448f80480cdf3b983405a690f450,
  "/features/accounts/staff/mail-note#MailNote": MailNote_ea4bcdee322aca56a2002e7b1dd2e543,
  "/ui/admin/cells#DayCell": DayCell_f781ff567fff65d302b66ddc301a09a2,
  "/ui/admin/day-field#DayField": DayField_777b49c141304387e2be9f0522a184c2,
  "/features/clients/staff/client-cells#ValuationCountCell": ValuationCountCell_5f7f448f80480cdf3b983405a690f450,
  "/features/clients/staff/client-cells#SheetLinkCell": SheetLinkCell_5f7f448f80480cdf3b983405a690f450,
  "/features/spreadsheets/staff/list-tools#SpreadsheetTools": SpreadsheetTools_e3cf456e8163d450cff727ab95a14263,
  "/features/clients/staff/client-view#ClientView": ClientView_96c04565aa2dc35f97fbf9b987668938,
  "/ui/admin/cells#RateCell": RateCell_f781ff567fff65d302b66ddc301a09a2,
  "/ui/admin/rate-field#RateField": RateField_a9f1df6c2b7da8146ea8e1e791020595,
  "/features/translations/staff/basque-field#BasqueField": BasqueField_812565c0ada2cc1717d082afbae44d1c,
  "/features/valuing/staff/code-actions-cell#CodeActionsCell": CodeActionsCell_80f6a4f15e1e2309ed2f7b36e916707c,
  "/features/translations/staff/basque-form#BasqueForm": BasqueForm_092498f4b6633d9d909f7338ee20309d,
  "/features/photos/staff/photo-field#PhotoField": PhotoField_af9e5451aa0f0ad1f7233b8edf42b20f,
  "/ui/admin/price-field#PriceCell": PriceCell_9dc0ac3b9de42f580803449050173446,
  "/ui/admin/price-field#PriceField": PriceField_9dc0ac3b9de42f580803449050173446,
  "/features/catalogue/staff/cells#ThumbnailCell": ThumbnailCell_9b1b3f9f05f614a2580bf8e0c0057f3f,
  "/features/catalogue/staff/cells#SummaryCell": SummaryCell_9b1b3f9f05f614a2580bf8e0c0057f3f,
  "/features/catalogue/staff/cells#ActionsCell": ActionsCell_9b1b3f9f05f614a2580bf8e0c0057f3f,
  "/features/catalogue/staff/garment-field#GarmentField": GarmentField_99b553f6edd99d81263f4e35eb3ec5ee,
  "/features/catalogue/staff/list-header#ListHeader": ListHeader_059a2c8a730f3dec5f59770514f993f0,
  "/features/catalogue/staff/save-buttons#SaveButtons": SaveButtons_e74c251a1b6600bbfb1d0a3e448990bc,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalCell": RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalField": RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#LexicalDiffComponent": LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/client#FixedToolbarFeatureClient": FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#LinkFeatureClient": LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#OrderedListFeatureClient": OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnorderedListFeatureClient": UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BoldFeatureClient": BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ItalicFeatureClient": ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#HeadingFeatureClient": HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ParagraphFeatureClient": ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/features/contact/staff/message-tools#StateCell": StateCell_e6ee2871d8ad4f8ea204411990d7b4e4,
  "/features/contact/staff/message-tools#ReplyLinks": ReplyLinks_e6ee2871d8ad4f8ea204411990d7b4e4,
  "/ui/admin/row-title#RowTitle": RowTitle_1862700a199320449c36094d170d704c,
  "/features/alerts/staff/waiting-panel#WaitingPanel": WaitingPanel_8e9b96ca8953d291ad63cfd15267b888,
  "/back-office/sidebar#Sidebar": Sidebar_c6fec60343c04aa31b0c607aae49b931,
  "/back-office/trial-banner#TrialBanner": TrialBanner_6160b9a7a05db5d01203be46e730d741,
  "/back-office/home-icon#HomeIcon": HomeIcon_1e0919986775851c366e4d481d361470,
  "/features/search/staff/search-box#SearchBox": SearchBox_fb6c2d148a0b5a8d2647c70c4c13dcce,
  "/platform/internals/keep-history-state#KeepHistoryState": KeepHistoryState_7781fef61a48b2a77be47e792e7dd524,
  "/platform/internals/patient-moves#PatientMoves": PatientMoves_f5d4d4d7d3fb5c05c72b23fc893f92f9,
  "/features/garments/staff/open-by-code#OpenByCode": OpenByCode_11956b2cf9589586863ff8f9baf8e90f,
  "/back-office/staff-view#StaffView": StaffView_9c57db415489b6f0602c5dbfd31f76a2,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1,
  "/features/backups/staff/backups-screen#BackupsScreen": BackupsScreen_93b53f8c4463bd62d5eec8184f3dc9f1,
  "/features/backups/staff/whereabouts#BackupWhereabouts": BackupWhereabouts_583126ea4e1e4c41bb8482b9b3d8d0a3,
  "lucide-react#DatabaseBackup": DatabaseBackup_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#Inbox": Inbox_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/mail/staff/outbox#Outbox": Outbox_d3a1c78cfc6b7041733cee793b6ad24a,
  "lucide-react#Mail": Mail_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/accounts/staff/accounts-screen#AccountsScreen": AccountsScreen_6b17c3cdd212bd3b4f5f9a185ca4b912,
  "/features/accounts/staff/not-allowed#NotAllowed": NotAllowed_312930f6903aa9e64c9e1abcb026ff67,
  "/features/accounts/staff/account-panel#AccountPanel": AccountPanel_800732bef4af18aa09cc5c502b38d822,
  "lucide-react#UserCog": UserCog_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/intake/staff/intake-view#IntakeView": IntakeView_804fd10fe39d6219063680bafaaa5d43,
  "lucide-react#PackagePlus": PackagePlus_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/valuations/staff/list/valuation-list#ValuationList": ValuationList_37c92f0b9d53feee481e9dafc09fa28f,
  "/features/valuations/staff/sheet/valuation-view#ValuationView": ValuationView_0480d698d041051471b13f9f506266b9,
  "/features/valuations/staff/client-valuations#ClientValuations": ClientValuations_b2e70eff5117d2b7baed22cf93ffcab9,
  "lucide-react#ClipboardList": ClipboardList_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#CalendarClock": CalendarClock_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#Hash": Hash_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/valuing/staff/new/new-valuation#NewValuation": NewValuation_f907d5ea05e29b0ffbec3981840ee6da,
  "/features/valuing/staff/pending/notices#UnsavedBags": UnsavedBags_8ada635dc73f31086fa1f61196224d44,
  "/features/valuing/staff/new/left-over-drafts#LeftOverDrafts": LeftOverDrafts_4c66cb75b6b7209df73438934e0b568d,
  "lucide-react#Tags": Tags_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/printing/staff/tags-view#TagsView": TagsView_5a861a972dd51274fdbeb859d20381de,
  "/features/payments/staff/payments-screen#PaymentsScreen": PaymentsScreen_2db817cab27b1f1919957da822390020,
  "/features/payments/staff/batch-screen#BatchScreen": BatchScreen_52a6f6be8696d5c6ddbe27e48e3acccc,
  "lucide-react#Banknote": Banknote_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#Landmark": Landmark_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/credit/staff/credit-screen#CreditScreen": CreditScreen_5398baa26b50f7490697c498021be958,
  "/features/credit/staff/client-credit#ClientCredit": ClientCredit_c6c2ffed0249cc3e7ea6069b4874b871,
  "lucide-react#Ticket": Ticket_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/clients/staff/merge-panel#MergePanel": MergePanel_10974f82c351dbf74df0bf48c65388e2,
  "lucide-react#Users": Users_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/garments/staff/garment-list#GarmentList": GarmentList_cb90c6f252390344067eaf54d8f49862,
  "/features/garments/staff/loose-view#LooseView": LooseView_192f76bba4e79374d5cc5ae06965f6d0,
  "/features/garments/staff/garment-sheet#GarmentSheet": GarmentSheet_650f2837ecb160bf8141a8952d962cc8,
  "lucide-react#Barcode": Barcode_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/scanning/staff/scanning-view#ScanningView": ScanningView_2176a771cdf092e01c9d1d513b57da66,
  "/features/scanning/staff/scanning-view#UnsavedScansPanel": UnsavedScansPanel_2176a771cdf092e01c9d1d513b57da66,
  "lucide-react#ScanBarcode": ScanBarcode_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/listing/staff/listing-view#ListingView": ListingView_7aaffc2e0964b7be965df2a4a6c42863,
  "lucide-react#Camera": Camera_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#Shirt": Shirt_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/privacy/staff/privacy-panel#PrivacyPanel": PrivacyPanel_fce6e9a68a5af4b35cad2ba374a5ea4d,
  "/features/reports/staff/reports-screen#ReportsScreen": ReportsScreen_e2fdd93142fbec22b84e7ff5914a6d66,
  "lucide-react#ChartColumn": ChartColumn_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/spreadsheets/staff/spreadsheets-screen#SpreadsheetsScreen": SpreadsheetsScreen_8d48ce01e1b0f8f3e85be8782af65a74,
  "lucide-react#ArrowDownUp": ArrowDownUp_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#Store": Store_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#Megaphone": Megaphone_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#FileText": FileText_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#CircleQuestionMark": CircleQuestionMark_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#ChartNoAxesColumn": ChartNoAxesColumn_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "lucide-react#Scale": Scale_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/translations/staff/untranslated-screen#UntranslatedScreen": UntranslatedScreen_8711c20c9dec3ef12e9eaf1cf5c401fb,
  "lucide-react#Languages": Languages_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/sample-data/staff/sample-panel#SamplePanel": SamplePanel_2c9aee1050846df53d6c837304e1a2e8,
  "/features/first-day/staff/first-steps#FirstSteps": FirstSteps_d5b9d6ce93a6bb9d3a87f36fe40ff42b,
  "/features/first-day/staff/installer-panel#InstallerPanel": InstallerPanel_a788a78cc2f9b6cc22e0d8736c6b7058,
  "/features/guide/staff/guide-screen#GuideScreen": GuideScreen_b5f45408ad8da439a81c7283f8127825,
  "lucide-react#BookOpen": BookOpen_1c20af0ac3bc34b82fc7ca4e2d5c2f32,
  "/features/search/staff/results#Results": Results_42abb1d7460a28408528182c56a52613,
  "/features/settings/staff/settings-screen#SettingsScreen": SettingsScreen_53f5dbc754349ee6bf4d8d1159a298b5,
  "/features/today/staff/today#Today": Today_a2f026ff9c50f4c498bb1ecd772b0c84,
  "lucide-react#House": House_1c20af0ac3bc34b82fc7ca4e2d5c2f32
}
