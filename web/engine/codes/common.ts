// The codes of the small module and of the TypeScript engine, each with the names of its details in order.
import messages from '../messages/common.gen.ts';
import { bindDetails, type CodeTable } from './details.ts';

export const COMMON_CODES: CodeTable = {
  notices: bindDetails(messages.notices, {
    identifierLeftOut: ['column'],
    missingFeature: ['rowCount', 'column'],
    missingOutcome: ['rowCount', 'column'],
    missingDecision: ['rowCount', 'column'],
    missingTruth: ['rowCount', 'column'],
    zeroWeight: ['rowCount', 'column'],
    excludedValue: ['rowCount', 'column', 'value'],
    severalMeanNo: ['column', 'count', 'values'],
    unseenValue: ['rowCount', 'column'],
    emptyRate: ['name'],
  }),
  errors: {
    file: bindDetails(messages.errors.file, {
      raggedColumn: ['column'],
      repeatedColumn: ['column'],
      infiniteValue: ['column'],
      downloadFailed: ['file'],
    }),
    column: bindDetails(messages.errors.column, {
      unknownColumn: ['column', 'names'],
      unknownValue: ['value', 'column', 'count', 'values'],
      outcomeAsFeature: ['column'],
      scoreNotNumber: ['column'],
      badCount: ['column'],
      countText: ['column', 'value', 'line'],
      weightNotNumber: ['column'],
      badWeight: ['column', 'line'],
      expectedNumbers: ['column'],
      expectedDates: ['column'],
      expectedCategories: ['column'],
      notAFeature: ['column'],
      cannotSplit: ['column'],
      thresholdOnCategory: ['column'],
    }),
    setting: bindDetails(messages.errors.setting, {
      missingSetting: ['setting'],
      unknownSetting: ['setting'],
      unknownOption: ['name', 'value', 'names'],
      outOfRange: ['name', 'literal', 'min', 'max'],
      expectedNumber: ['name', 'literal'],
      expectedBoolean: ['name', 'literal'],
      badThresholds: ['count'],
      expectedWhole: ['name', 'literal'],
      expectedText: ['name', 'literal'],
      expectedList: ['name', 'literal'],
      expectedObject: ['name', 'literal'],
      wrongHandle: ['name'],
      badRequest: ['cause'],
    }),
    limit: bindDetails(messages.errors.limit, {
      tooManyGroups: ['column', 'max'],
    }),
    unsupported: bindDetails(messages.errors.unsupported, {
      engineFailed: ['cause'],
    }),
    cancelled: bindDetails(messages.errors.cancelled, {}),
  },
};
