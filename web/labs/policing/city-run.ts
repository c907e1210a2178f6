import type { City, DayTotals, PolicingReport } from '../../engine/api.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import { createCitySpec, LAST_DAY, LONG_WINDOW_DAYS, type State, WINDOW_DAYS } from './state.ts';

export interface CityRun {
  city: City;
  /** The `LONG_WINDOW_DAYS` days up to day 0. */
  historyReport: PolicingReport;
  /** The `LONG_WINDOW_DAYS` days up to `LAST_DAY`. */
  finalReport: PolicingReport;
  getDailyTotals: () => Promise<DayTotals[]>;
}

/** A run with its report for one day. */
export interface CityDay extends CityRun {
  report: PolicingReport;
}

export function runCity(engine: CachedEngine, state: State): Promise<CityRun> {
  const spec = createCitySpec(state);
  return engine.memoizeResult(['city', spec], async () => {
    const city = await engine.engine.createCity(spec);
    return {
      city,
      historyReport: await engine.engine.police(city, { day: 0, window: LONG_WINDOW_DAYS }),
      finalReport: await engine.engine.police(city, { day: LAST_DAY, window: LONG_WINDOW_DAYS }),
      getDailyTotals: () => engine.engine.policeDays(city, LAST_DAY),
    };
  });
}

export async function computeCityDay(
  engine: CachedEngine,
  state: State,
  day: number,
  window = WINDOW_DAYS,
): Promise<CityDay> {
  const run = await runCity(engine, state);
  return { ...run, report: await engine.engine.police(run.city, { day, window }) };
}

export const getExposureRatio = (report: PolicingReport): number =>
  report.exposureRatio ?? Number.POSITIVE_INFINITY;

export const getBlockCount = (city: City): number => city.isInBArea.length;

export const findMaxIndex = (counts: Uint32Array): number => counts.indexOf(Math.max(...counts));

/** Whether the report's window covers at most twice as many blocks as are patrolled in one day. */
export const arePatrolsConcentrated = ({ cellsPatrolled }: PolicingReport, { patrols }: State): boolean =>
  cellsPatrolled <= 2 * patrols;
