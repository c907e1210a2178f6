import type { Metric } from '../../engine/api.ts';
import { stackDrawings } from '../../figures/compose.ts';
import { formatPoints } from '../../figures/rate-format.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import type { Scene } from '../../framework/lab.ts';
import { auditAtThreshold, auditPairScores, computeThresholdMap, loadCompas, loadDataset } from './data.ts';
import {
  drawCalibration,
  drawConfusionMatrices,
  drawCriteria,
  drawMetric,
  drawRocCurves,
  getMaxGapMetric,
} from './drawings.ts';
import messages from './messages/figures.gen.ts';
import { drawMeters } from './meters.ts';
import type { State } from './state.ts';
import { drawThresholdMap } from './threshold-map.ts';
import type { AuditView, ScoresView, ThresholdMapView } from './views.ts';

export const criteriaScene: Scene<State, AuditView> = {
  async computeView(cachedEngine, state) {
    const dataset = await loadDataset(cachedEngine, state);
    return { ...dataset, audit: await auditAtThreshold(cachedEngine, dataset, state.threshold) };
  },
  drawFigure({ state, view: { audit, labels }, width, isRevealed }) {
    const metric = isRevealed ? getMaxGapMetric(audit.criteria[state.criterion]) : 'baseRate';
    return {
      title: messages.criteria.title,
      source: labels.source,
      ...stackDrawings(
        isRevealed && drawCriteria(audit, width, state.criterion),
        drawMetric(audit, labels, metric, width),
      ),
    };
  },
};

export async function auditCompas(cachedEngine: CachedEngine, state: State): Promise<AuditView> {
  const dataset = await loadCompas(cachedEngine, state.by);
  return { ...dataset, audit: await auditAtThreshold(cachedEngine, dataset, state.threshold) };
}

/** The COMPAS confusion matrices, with `metric` highlighted and compared. */
export const createCompasScene = (metric: Metric): Scene<State, AuditView> => ({
  computeView: auditCompas,
  drawFigure: ({ state, view: { audit, labels }, width, isRevealed }) => ({
    title: messages.compasTitle({ threshold: state.threshold }),
    source: labels.source,
    ...stackDrawings(
      drawConfusionMatrices(audit, labels, metric),
      drawMetric(audit, labels, metric, width, !isRevealed),
    ),
  }),
});

export const calibrationScene: Scene<State, ScoresView> = {
  async computeView(cachedEngine, state) {
    const dataset = await loadCompas(cachedEngine, state.by);
    return { ...dataset, scores: await auditPairScores(cachedEngine, dataset) };
  },
  drawFigure: ({ view: { scores, labels }, width }) => ({
    title: messages.calibration.title,
    source: labels.source,
    ...drawCalibration(scores, labels, width),
  }),
};

export const groupThresholdsScene: Scene<State, ThresholdMapView> = {
  async computeView(cachedEngine, state) {
    const dataset = await loadDataset(cachedEngine, state);
    return {
      ...dataset,
      audit: await auditAtThreshold(cachedEngine, dataset, [state.referenceThreshold, state.focusThreshold]),
      map: await cachedEngine.memoizeResult(['threshold map', state.dataset, state.baseRateB], () =>
        computeThresholdMap(cachedEngine, dataset),
      ),
    };
  },
  drawFigure: ({ state, view: { audit, map, labels }, width, setState }) => ({
    title: messages.meters.title({ tolerance: formatPoints(map.tolerance) }),
    source: labels.source,
    ...stackDrawings(
      drawMeters(audit, labels),
      drawThresholdMap({
        map,
        names: labels.names,
        selection: [state.referenceThreshold, state.focusThreshold],
        onSelect: ([referenceThreshold, focusThreshold]) => setState({ referenceThreshold, focusThreshold }),
        width,
        isHidden: !state.showsMap,
      }),
    ),
  }),
};

export const freePlayScene: Scene<State, ThresholdMapView & ScoresView> = {
  async computeView(cachedEngine, state) {
    const mapView = await groupThresholdsScene.computeView(cachedEngine, state);
    return { ...mapView, scores: await auditPairScores(cachedEngine, mapView) };
  },
  drawFigure(context) {
    const { state, view, width } = context;
    const { audit, scores, labels } = view;
    if (state.picture === 'map') return groupThresholdsScene.drawFigure(context);
    if (state.picture === 'calibration') return calibrationScene.drawFigure(context);
    if (state.picture === 'roc')
      return {
        title: messages.roc.title,
        source: labels.source,
        ...drawRocCurves(scores, audit, labels, width),
      };
    return {
      title: messages.rateTitles[state.rate],
      source: labels.source,
      ...stackDrawings(
        drawConfusionMatrices(audit, labels, state.rate),
        drawMetric(audit, labels, state.rate, width),
        drawCriteria(audit, width),
      ),
    };
  },
};
