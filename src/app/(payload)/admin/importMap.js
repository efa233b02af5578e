import { DayCell as DayCell_f781ff567fff65d302b66ddc301a09a2 } from '../../../ui/admin/cells'
import { DayField as DayField_777b49c141304387e2be9f0522a184c2 } from '../../../ui/admin/day-field'
import { ValuationCountCell as ValuationCountCell_4497514cde0668fcf6f6937dd2999710 } from '../../../features/clients/client-cells'
import { SheetLinkCell as SheetLinkCell_4497514cde0668fcf6f6937dd2999710 } from '../../../features/clients/client-cells'
import { ClientView as ClientView_6e1fddac911b50101fcc72bac0b1b968 } from '../../../back-office/views/client'
import { RateCell as RateCell_f781ff567fff65d302b66ddc301a09a2 } from '../../../ui/admin/cells'
import { RateField as RateField_a9f1df6c2b7da8146ea8e1e791020595 } from '../../../ui/admin/rate-field'
import { Sidebar as Sidebar_c6fec60343c04aa31b0c607aae49b931 } from '../../../back-office/sidebar'
import { TrialBanner as TrialBanner_6160b9a7a05db5d01203be46e730d741 } from '../../../back-office/trial-banner'
import { HomeIcon as HomeIcon_1e0919986775851c366e4d481d361470 } from '../../../back-office/home-icon'
import { HomeView as HomeView_485a8f36a83dbfe47d5fc7fcfc5e4111 } from '../../../back-office/views/home'
import { ValuationListView as ValuationListView_abdfdd22e349104e7679cda52b77ceb2 } from '../../../back-office/views/valuations'
import { NewValuationView as NewValuationView_abdfdd22e349104e7679cda52b77ceb2 } from '../../../back-office/views/valuations'
import { ValuationView as ValuationView_abdfdd22e349104e7679cda52b77ceb2 } from '../../../back-office/views/valuations'
import { UsersView as UsersView_f62e8bc418e8267932c320a7b16a1761 } from '../../../back-office/views/settings'
import { MailView as MailView_f62e8bc418e8267932c320a7b16a1761 } from '../../../back-office/views/settings'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "/ui/admin/cells#DayCell": DayCell_f781ff567fff65d302b66ddc301a09a2,
  "/ui/admin/day-field#DayField": DayField_777b49c141304387e2be9f0522a184c2,
  "/features/clients/client-cells#ValuationCountCell": ValuationCountCell_4497514cde0668fcf6f6937dd2999710,
  "/features/clients/client-cells#SheetLinkCell": SheetLinkCell_4497514cde0668fcf6f6937dd2999710,
  "/back-office/views/client#ClientView": ClientView_6e1fddac911b50101fcc72bac0b1b968,
  "/ui/admin/cells#RateCell": RateCell_f781ff567fff65d302b66ddc301a09a2,
  "/ui/admin/rate-field#RateField": RateField_a9f1df6c2b7da8146ea8e1e791020595,
  "/back-office/sidebar#Sidebar": Sidebar_c6fec60343c04aa31b0c607aae49b931,
  "/back-office/trial-banner#TrialBanner": TrialBanner_6160b9a7a05db5d01203be46e730d741,
  "/back-office/home-icon#HomeIcon": HomeIcon_1e0919986775851c366e4d481d361470,
  "/back-office/views/home#HomeView": HomeView_485a8f36a83dbfe47d5fc7fcfc5e4111,
  "/back-office/views/valuations#ValuationListView": ValuationListView_abdfdd22e349104e7679cda52b77ceb2,
  "/back-office/views/valuations#NewValuationView": NewValuationView_abdfdd22e349104e7679cda52b77ceb2,
  "/back-office/views/valuations#ValuationView": ValuationView_abdfdd22e349104e7679cda52b77ceb2,
  "/back-office/views/settings#UsersView": UsersView_f62e8bc418e8267932c320a7b16a1761,
  "/back-office/views/settings#MailView": MailView_f62e8bc418e8267932c320a7b16a1761,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}
