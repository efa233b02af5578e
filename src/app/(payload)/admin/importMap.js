import { DraftAndPublishButtons as DraftAndPublishButtons_06da2b05e01c8872a105718a5b0a23c1 } from '../../../features/forms/save-buttons'
import { SaveButton as SaveButton_06da2b05e01c8872a105718a5b0a23c1 } from '../../../features/forms/save-buttons'
import { NoButton as NoButton_06da2b05e01c8872a105718a5b0a23c1 } from '../../../features/forms/save-buttons'
import { SampleNote as SampleNote_8a6a51c33434feb485c358207d113aac } from '../../../ui/admin/sample-marks'
import { EmailCell as EmailCell_4497514cde0668fcf6f6937dd2999710 } from '../../../features/clients/client-cells'
import { MailNote as MailNote_ea4bcdee322aca56a2002e7b1dd2e543 } from '../../../features/accounts/staff/mail-note'
import { DayCell as DayCell_f781ff567fff65d302b66ddc301a09a2 } from '../../../ui/admin/cells'
import { DayField as DayField_777b49c141304387e2be9f0522a184c2 } from '../../../ui/admin/day-field'
import { ValuationCountCell as ValuationCountCell_4497514cde0668fcf6f6937dd2999710 } from '../../../features/clients/client-cells'
import { SheetLinkCell as SheetLinkCell_4497514cde0668fcf6f6937dd2999710 } from '../../../features/clients/client-cells'
import { SpreadsheetTools as SpreadsheetTools_c26cdfb0052458d7e9a514c15c80f8d0 } from '../../../features/spreadsheets/components/list-tools'
import { ClientView as ClientView_6e1fddac911b50101fcc72bac0b1b968 } from '../../../back-office/views/client'
import { RateCell as RateCell_f781ff567fff65d302b66ddc301a09a2 } from '../../../ui/admin/cells'
import { RateField as RateField_a9f1df6c2b7da8146ea8e1e791020595 } from '../../../ui/admin/rate-field'
import { CodeActionsCell as CodeActionsCell_d01713064c8da847fa4de8f3094c2d8a } from '../../../features/codes/code-actions-cell'
import { PhotoField as PhotoField_827f439cb04eaf0e780bea78b41a00c9 } from '../../../features/photos/admin/photo-field'
import { PriceCell as PriceCell_9dc0ac3b9de42f580803449050173446 } from '../../../ui/admin/price-field'
import { PriceField as PriceField_9dc0ac3b9de42f580803449050173446 } from '../../../ui/admin/price-field'
import { ThumbnailCell as ThumbnailCell_966bcad9eb5024e2f61965d4655f7c65 } from '../../../features/catalogue/admin/cells'
import { SummaryCell as SummaryCell_966bcad9eb5024e2f61965d4655f7c65 } from '../../../features/catalogue/admin/cells'
import { ActionsCell as ActionsCell_966bcad9eb5024e2f61965d4655f7c65 } from '../../../features/catalogue/admin/cells'
import { ListTools as ListTools_35d94eb067c75c72e557efe7c5138f4e } from '../../../features/catalogue/admin/list-tools'
import { SaveButtons as SaveButtons_c7bbe6e255efa50a567b7dafe8ac79de } from '../../../features/catalogue/admin/save-buttons'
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
import { StateCell as StateCell_db38f3a242d6c741a31b2456cd3aa287 } from '../../../features/contact/admin/message-tools'
import { ReplyLinks as ReplyLinks_db38f3a242d6c741a31b2456cd3aa287 } from '../../../features/contact/admin/message-tools'
import { RowTitle as RowTitle_1862700a199320449c36094d170d704c } from '../../../ui/admin/row-title'
import { Sidebar as Sidebar_c6fec60343c04aa31b0c607aae49b931 } from '../../../back-office/sidebar'
import { TrialBanner as TrialBanner_6160b9a7a05db5d01203be46e730d741 } from '../../../back-office/trial-banner'
import { HomeIcon as HomeIcon_1e0919986775851c366e4d481d361470 } from '../../../back-office/home-icon'
import { SpanishLabels as SpanishLabels_09b20f1fad2f38fb3c665d05dc244e09 } from '../../../back-office/spanish-labels'
import { KeepHistoryState as KeepHistoryState_84f1ccf967bec64e702d4f005a7e574f } from '../../../back-office/keep-history-state'
import { HomeView as HomeView_485a8f36a83dbfe47d5fc7fcfc5e4111 } from '../../../back-office/views/home'
import { ValuationListView as ValuationListView_abdfdd22e349104e7679cda52b77ceb2 } from '../../../back-office/views/valuations'
import { NewValuationView as NewValuationView_abdfdd22e349104e7679cda52b77ceb2 } from '../../../back-office/views/valuations'
import { ValuationView as ValuationView_abdfdd22e349104e7679cda52b77ceb2 } from '../../../back-office/views/valuations'
import { UsersView as UsersView_f62e8bc418e8267932c320a7b16a1761 } from '../../../back-office/views/settings'
import { SpreadsheetsView as SpreadsheetsView_29f92dcac3b4cde0c0b0305fea2c74a2 } from '../../../back-office/views/spreadsheets'
import { MailView as MailView_f62e8bc418e8267932c320a7b16a1761 } from '../../../back-office/views/settings'
import { BackupsView as BackupsView_f62e8bc418e8267932c320a7b16a1761 } from '../../../back-office/views/settings'
import { TagsView as TagsView_abdfdd22e349104e7679cda52b77ceb2 } from '../../../back-office/views/valuations'
import { IntakeView as IntakeView_abdfdd22e349104e7679cda52b77ceb2 } from '../../../back-office/views/valuations'
import { PaymentsView as PaymentsView_f5c3e78a9aef7d47d3dd018c15faac46 } from '../../../back-office/views/payments'
import { BatchView as BatchView_f5c3e78a9aef7d47d3dd018c15faac46 } from '../../../back-office/views/payments'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "/features/forms/save-buttons#DraftAndPublishButtons": DraftAndPublishButtons_06da2b05e01c8872a105718a5b0a23c1,
  "/features/forms/save-buttons#SaveButton": SaveButton_06da2b05e01c8872a105718a5b0a23c1,
  "/features/forms/save-buttons#NoButton": NoButton_06da2b05e01c8872a105718a5b0a23c1,
  "/ui/admin/sample-marks#SampleNote": SampleNote_8a6a51c33434feb485c358207d113aac,
  "/features/clients/client-cells#EmailCell": EmailCell_4497514cde0668fcf6f6937dd2999710,
  "/features/accounts/staff/mail-note#MailNote": MailNote_ea4bcdee322aca56a2002e7b1dd2e543,
  "/ui/admin/cells#DayCell": DayCell_f781ff567fff65d302b66ddc301a09a2,
  "/ui/admin/day-field#DayField": DayField_777b49c141304387e2be9f0522a184c2,
  "/features/clients/client-cells#ValuationCountCell": ValuationCountCell_4497514cde0668fcf6f6937dd2999710,
  "/features/clients/client-cells#SheetLinkCell": SheetLinkCell_4497514cde0668fcf6f6937dd2999710,
  "/features/spreadsheets/components/list-tools#SpreadsheetTools": SpreadsheetTools_c26cdfb0052458d7e9a514c15c80f8d0,
  "/back-office/views/client#ClientView": ClientView_6e1fddac911b50101fcc72bac0b1b968,
  "/ui/admin/cells#RateCell": RateCell_f781ff567fff65d302b66ddc301a09a2,
  "/ui/admin/rate-field#RateField": RateField_a9f1df6c2b7da8146ea8e1e791020595,
  "/features/codes/code-actions-cell#CodeActionsCell": CodeActionsCell_d01713064c8da847fa4de8f3094c2d8a,
  "/features/photos/admin/photo-field#PhotoField": PhotoField_827f439cb04eaf0e780bea78b41a00c9,
  "/ui/admin/price-field#PriceCell": PriceCell_9dc0ac3b9de42f580803449050173446,
  "/ui/admin/price-field#PriceField": PriceField_9dc0ac3b9de42f580803449050173446,
  "/features/catalogue/admin/cells#ThumbnailCell": ThumbnailCell_966bcad9eb5024e2f61965d4655f7c65,
  "/features/catalogue/admin/cells#SummaryCell": SummaryCell_966bcad9eb5024e2f61965d4655f7c65,
  "/features/catalogue/admin/cells#ActionsCell": ActionsCell_966bcad9eb5024e2f61965d4655f7c65,
  "/features/catalogue/admin/list-tools#ListTools": ListTools_35d94eb067c75c72e557efe7c5138f4e,
  "/features/catalogue/admin/save-buttons#SaveButtons": SaveButtons_c7bbe6e255efa50a567b7dafe8ac79de,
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
  "/features/contact/admin/message-tools#StateCell": StateCell_db38f3a242d6c741a31b2456cd3aa287,
  "/features/contact/admin/message-tools#ReplyLinks": ReplyLinks_db38f3a242d6c741a31b2456cd3aa287,
  "/ui/admin/row-title#RowTitle": RowTitle_1862700a199320449c36094d170d704c,
  "/back-office/sidebar#Sidebar": Sidebar_c6fec60343c04aa31b0c607aae49b931,
  "/back-office/trial-banner#TrialBanner": TrialBanner_6160b9a7a05db5d01203be46e730d741,
  "/back-office/home-icon#HomeIcon": HomeIcon_1e0919986775851c366e4d481d361470,
  "/back-office/spanish-labels#SpanishLabels": SpanishLabels_09b20f1fad2f38fb3c665d05dc244e09,
  "/back-office/keep-history-state#KeepHistoryState": KeepHistoryState_84f1ccf967bec64e702d4f005a7e574f,
  "/back-office/views/home#HomeView": HomeView_485a8f36a83dbfe47d5fc7fcfc5e4111,
  "/back-office/views/valuations#ValuationListView": ValuationListView_abdfdd22e349104e7679cda52b77ceb2,
  "/back-office/views/valuations#NewValuationView": NewValuationView_abdfdd22e349104e7679cda52b77ceb2,
  "/back-office/views/valuations#ValuationView": ValuationView_abdfdd22e349104e7679cda52b77ceb2,
  "/back-office/views/settings#UsersView": UsersView_f62e8bc418e8267932c320a7b16a1761,
  "/back-office/views/spreadsheets#SpreadsheetsView": SpreadsheetsView_29f92dcac3b4cde0c0b0305fea2c74a2,
  "/back-office/views/settings#MailView": MailView_f62e8bc418e8267932c320a7b16a1761,
  "/back-office/views/settings#BackupsView": BackupsView_f62e8bc418e8267932c320a7b16a1761,
  "/back-office/views/valuations#TagsView": TagsView_abdfdd22e349104e7679cda52b77ceb2,
  "/back-office/views/valuations#IntakeView": IntakeView_abdfdd22e349104e7679cda52b77ceb2,
  "/back-office/views/payments#PaymentsView": PaymentsView_f5c3e78a9aef7d47d3dd018c15faac46,
  "/back-office/views/payments#BatchView": BatchView_f5c3e78a9aef7d47d3dd018c15faac46,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}
