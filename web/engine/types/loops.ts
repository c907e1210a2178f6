export type {
  Borrowers,
  GoodhartRound,
  GoodhartSpec,
  LendingRule,
  LendingSpec,
  LendingYear,
  RecommenderSpec,
  Urn,
  UrnSpec,
  ViewingWeek,
} from './generated.ts';

export interface PerGroup<Value> {
  a: Value;
  b: Value;
}
