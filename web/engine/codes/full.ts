// The codes that only the full module sends, each with the names of its details in order. Loaded with that module.
import messages from '../messages/full.gen.ts';
import { bindDetails, type CodeTable } from './details.ts';

export const FULL_MODULE_CODES: CodeTable = {
  notices: bindDetails(messages.notices, {
    unseenAsUsual: ['rowCount', 'column'],
    constantFeature: ['column'],
    separable: ['amount'],
    missingGroup: ['rowCount', 'column'],
    groupBanded: ['column', 'count'],
    attackSampled: ['rowCount'],
    tooFewToFind: ['min'],
    notAmongLargest: ['max'],
    largestGroupsAttacked: ['max'],
    onlyUniqueValues: ['names'],
    outliersExcluded: ['rowCount', 'column'],
    tuningUnweighted: ['column'],
    keptForTuning: ['rowCount'],
    missingWhenTuning: ['rowCount', 'column'],
    cannotReweigh: ['group'],
    fewToTuneOn: ['group'],
    nobodyToTuneOn: ['group'],
    unseenGroup: ['rowCount', 'column'],
  }),
  errors: {
    column: bindDetails(messages.errors.column, {
      needsTwoGroups: ['count'],
      bandsOfText: ['column'],
      groupOfNumbers: ['column'],
      tooFewToPublish: ['min'],
      countAboveTotal: ['column', 'count', 'totalColumn', 'max'],
      personInTwoGroups: ['column', 'value'],
      cutInsideBound: ['column', 'value', 'amount'],
      groupAsFeature: ['column'],
      tooFewToAttack: ['min'],
      groupHasNoYes: ['group'],
      groupHasNoNo: ['group'],
      blankScores: ['rowCount', 'column'],
      noSuchCoefficient: ['column'],
    }),
    setting: bindDetails(messages.errors.setting, {
      emptyGroup: ['name'],
      needsTraining: ['setting'],
      notALeaf: ['literal'],
    }),
    limit: bindDetails(messages.errors.limit, {
      tooManyTerms: ['column', 'max'],
      tooManyScores: ['max'],
      tooManyCounted: ['column', 'count', 'max'],
    }),
  },
};
