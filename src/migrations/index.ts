import * as migration_20261225_053903_schema from './20261225_053903_schema';
import * as migration_20261225_053904_rules from './20261225_053904_rules';
import * as migration_20261225_053905_catalogue_rules from './20261225_053905_catalogue_rules';
import * as migration_20261225_053907_counter_rules from './20261225_053907_counter_rules';
import * as migration_20261225_083620_payments_schema from './20261225_083620_payments_schema';
import * as migration_20261225_083621_payments_rules from './20261225_083621_payments_rules';
import * as migration_20261225_083853_privacy_schema from './20261225_083853_privacy_schema';
import * as migration_20261225_083854_privacy_rules from './20261225_083854_privacy_rules';
import * as migration_20261225_085500_search_index from './20261225_085500_search_index';
import * as migration_20261226_090000_edits_schema from './20261226_090000_edits_schema';
import * as migration_20261226_090745_unsent_results from './20261226_090745_unsent_results';
import * as migration_20261226_092000_retired_numbers from './20261226_092000_retired_numbers';
import * as migration_20261226_092706_legal_version_slugs from './20261226_092706_legal_version_slugs';
import * as migration_20261226_092725_part_practice from './20261226_092725_part_practice';
import * as migration_20261226_093258_earlier_edits from './20261226_093258_earlier_edits';
import * as migration_20261229_042948_staff_schema from './20261229_042948_staff_schema';
import * as migration_20261229_044247_garments_schema from './20261229_044247_garments_schema';
import * as migration_20261229_044248_garments_rules from './20261229_044248_garments_rules';
import * as migration_20261229_045350_second_step_cascade from './20261229_045350_second_step_cascade';
import * as migration_20261229_045454_alerts_schema from './20261229_045454_alerts_schema';
import * as migration_20261229_045523_alerts_rules from './20261229_045523_alerts_rules';
import * as migration_20261229_050112_credit_schema from './20261229_050112_credit_schema';
import * as migration_20261229_050142_credit_rules from './20261229_050142_credit_rules';
import * as migration_20261229_050543_lines_by_code from './20261229_050543_lines_by_code';
import * as migration_20261229_050712_stocktakes_schema from './20261229_050712_stocktakes_schema';
import * as migration_20261229_050755_stocktakes_rules from './20261229_050755_stocktakes_rules';
import * as migration_20261229_051551_listing_schema from './20261229_051551_listing_schema';
import * as migration_20261229_051632_listing_rules from './20261229_051632_listing_rules';
import * as migration_20261229_054953_mistaken_garments_schema from './20261229_054953_mistaken_garments_schema';
import * as migration_20261230_010236_basque_schema from './20261230_010236_basque_schema';
import * as migration_20261230_010800_spanish_order from './20261230_010800_spanish_order';
import * as migration_20261230_012200_site_changes from './20261230_012200_site_changes';
import * as migration_20261230_014203_logo_schema from './20261230_014203_logo_schema';

export const migrations = [
  {
    up: migration_20261225_053903_schema.up,
    down: migration_20261225_053903_schema.down,
    name: '20261225_053903_schema',
  },
  {
    up: migration_20261225_053904_rules.up,
    down: migration_20261225_053904_rules.down,
    name: '20261225_053904_rules',
  },
  {
    up: migration_20261225_053905_catalogue_rules.up,
    down: migration_20261225_053905_catalogue_rules.down,
    name: '20261225_053905_catalogue_rules',
  },
  {
    up: migration_20261225_053907_counter_rules.up,
    down: migration_20261225_053907_counter_rules.down,
    name: '20261225_053907_counter_rules',
  },
  {
    up: migration_20261225_083620_payments_schema.up,
    down: migration_20261225_083620_payments_schema.down,
    name: '20261225_083620_payments_schema',
  },
  {
    up: migration_20261225_083621_payments_rules.up,
    down: migration_20261225_083621_payments_rules.down,
    name: '20261225_083621_payments_rules',
  },
  {
    up: migration_20261225_083853_privacy_schema.up,
    down: migration_20261225_083853_privacy_schema.down,
    name: '20261225_083853_privacy_schema',
  },
  {
    up: migration_20261225_083854_privacy_rules.up,
    down: migration_20261225_083854_privacy_rules.down,
    name: '20261225_083854_privacy_rules',
  },
  {
    up: migration_20261225_085500_search_index.up,
    down: migration_20261225_085500_search_index.down,
    name: '20261225_085500_search_index',
  },
  {
    up: migration_20261226_090000_edits_schema.up,
    down: migration_20261226_090000_edits_schema.down,
    name: '20261226_090000_edits_schema',
  },
  {
    up: migration_20261226_090745_unsent_results.up,
    down: migration_20261226_090745_unsent_results.down,
    name: '20261226_090745_unsent_results',
  },
  {
    up: migration_20261226_092000_retired_numbers.up,
    down: migration_20261226_092000_retired_numbers.down,
    name: '20261226_092000_retired_numbers',
  },
  {
    up: migration_20261226_092706_legal_version_slugs.up,
    down: migration_20261226_092706_legal_version_slugs.down,
    name: '20261226_092706_legal_version_slugs',
  },
  {
    up: migration_20261226_092725_part_practice.up,
    down: migration_20261226_092725_part_practice.down,
    name: '20261226_092725_part_practice',
  },
  {
    up: migration_20261226_093258_earlier_edits.up,
    down: migration_20261226_093258_earlier_edits.down,
    name: '20261226_093258_earlier_edits',
  },
  {
    up: migration_20261229_042948_staff_schema.up,
    down: migration_20261229_042948_staff_schema.down,
    name: '20261229_042948_staff_schema',
  },
  {
    up: migration_20261229_044247_garments_schema.up,
    down: migration_20261229_044247_garments_schema.down,
    name: '20261229_044247_garments_schema',
  },
  {
    up: migration_20261229_044248_garments_rules.up,
    down: migration_20261229_044248_garments_rules.down,
    name: '20261229_044248_garments_rules',
  },
  {
    up: migration_20261229_045350_second_step_cascade.up,
    down: migration_20261229_045350_second_step_cascade.down,
    name: '20261229_045350_second_step_cascade',
  },
  {
    up: migration_20261229_045454_alerts_schema.up,
    down: migration_20261229_045454_alerts_schema.down,
    name: '20261229_045454_alerts_schema',
  },
  {
    up: migration_20261229_045523_alerts_rules.up,
    down: migration_20261229_045523_alerts_rules.down,
    name: '20261229_045523_alerts_rules',
  },
  {
    up: migration_20261229_050112_credit_schema.up,
    down: migration_20261229_050112_credit_schema.down,
    name: '20261229_050112_credit_schema',
  },
  {
    up: migration_20261229_050142_credit_rules.up,
    down: migration_20261229_050142_credit_rules.down,
    name: '20261229_050142_credit_rules',
  },
  {
    up: migration_20261229_050543_lines_by_code.up,
    down: migration_20261229_050543_lines_by_code.down,
    name: '20261229_050543_lines_by_code',
  },
  {
    up: migration_20261229_050712_stocktakes_schema.up,
    down: migration_20261229_050712_stocktakes_schema.down,
    name: '20261229_050712_stocktakes_schema',
  },
  {
    up: migration_20261229_050755_stocktakes_rules.up,
    down: migration_20261229_050755_stocktakes_rules.down,
    name: '20261229_050755_stocktakes_rules',
  },
  {
    up: migration_20261229_051551_listing_schema.up,
    down: migration_20261229_051551_listing_schema.down,
    name: '20261229_051551_listing_schema',
  },
  {
    up: migration_20261229_051632_listing_rules.up,
    down: migration_20261229_051632_listing_rules.down,
    name: '20261229_051632_listing_rules',
  },
  {
    up: migration_20261229_054953_mistaken_garments_schema.up,
    down: migration_20261229_054953_mistaken_garments_schema.down,
    name: '20261229_054953_mistaken_garments_schema',
  },
  {
    up: migration_20261230_010236_basque_schema.up,
    down: migration_20261230_010236_basque_schema.down,
    name: '20261230_010236_basque_schema',
  },
  {
    up: migration_20261230_010800_spanish_order.up,
    down: migration_20261230_010800_spanish_order.down,
    name: '20261230_010800_spanish_order',
  },
  {
    up: migration_20261230_012200_site_changes.up,
    down: migration_20261230_012200_site_changes.down,
    name: '20261230_012200_site_changes',
  },
  {
    up: migration_20261230_014203_logo_schema.up,
    down: migration_20261230_014203_logo_schema.down,
    name: '20261230_014203_logo_schema'
  },
];
