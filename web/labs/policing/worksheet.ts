import { defineTask, type Worksheet } from '../../framework/worksheet.ts';
import { formatRatio, formatShare } from './format.ts';
import messages from './messages/worksheet.gen.ts';
import { cityScene, createLoopScene } from './scenes/city.ts';
import { evaluationScene } from './scenes/evaluation.ts';
import { policiesScene } from './scenes/policies.ts';
import { LAST_DAY } from './state.ts';

const { city, forecast, accurate, policies } = messages;

export default ((seed) => [
  defineTask({
    step: 'city',
    scene: cityScene,
    start: { seed },
    readings: [
      { question: city.crimeShare, formatAnswer: ({ view }) => formatShare(view.report.crimes.shareInBArea) },
      {
        settings: { historyBias: 4 },
        question: city.recordShare,
        formatAnswer: ({ view }) => formatShare(view.report.records.shareInBArea),
      },
    ],
    reflectionPrompt: city.reflectionPrompt,
    markingGuide: city.markingGuide,
  }),
  defineTask({
    step: 'forecast',
    scene: createLoopScene('day'),
    start: { seed },
    readings: [
      {
        settings: { day: LAST_DAY },
        question: forecast.patrolShare,
        formatAnswer: ({ view }) => formatShare(view.report.patrolDays.shareInBArea),
      },
      {
        question: forecast.historyRatio,
        formatAnswer: ({ view }) => formatRatio(view.historyReport.exposureRatio),
      },
    ],
    reflectionPrompt: forecast.reflectionPrompt,
    markingGuide: forecast.markingGuide,
  }),
  defineTask({
    step: 'accurate',
    scene: evaluationScene,
    start: { seed },
    readings: [
      {
        question: accurate.recordShare,
        formatAnswer: ({ view }) => formatShare(view.report.records.shareUnderPatrol),
      },
      {
        question: accurate.crimeShare,
        formatAnswer: ({ view }) => formatShare(view.report.crimes.shareUnderPatrol),
      },
    ],
    reflectionPrompt: accurate.reflectionPrompt,
    markingGuide: accurate.markingGuide,
  }),
  defineTask({
    step: 'policies',
    scene: policiesScene,
    start: { seed },
    readings: [
      {
        question: policies.recordsRatio,
        formatAnswer: ({ view }) => formatRatio(view.records.finalReport.exposureRatio),
      },
      {
        question: policies.reportsRatio,
        formatAnswer: ({ view }) => formatRatio(view.reports.finalReport.exposureRatio),
      },
    ],
    reflectionPrompt: policies.reflectionPrompt,
    markingGuide: policies.markingGuide,
  }),
]) satisfies Worksheet;
