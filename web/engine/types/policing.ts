export type {
  BlockCounts,
  BlockReport,
  BlockSpec,
  City,
  CitySpec,
  CitySpread,
  DayTotals,
  ManySpec,
  PolicingReport,
  PolicingSpec,
  Policy,
} from './generated.ts';
