import { html } from 'lit';
import { formatPercent } from '../../figures/rate-format.ts';
import { renderRatesPreview } from '../../figures/rates.ts';
import { defineLab, defineStep } from '../../framework/lab.ts';
import { getInitialState } from '../../framework/schema.ts';
import { commonMessages } from '../../framework/text.ts';
import type { Text } from '../../i18n/rich-text.ts';
import { createGrouping, createPositiveValues, NO_ANSWERS } from '../../report/answers.ts';
import { compareGroups, getBenchmarkGroup, getWorstGroup, isExact } from '../../report/findings/groups.ts';
import { getSetup } from '../../report/study/setup.ts';
import styles from './audit.css?inline';
import furtherMessages from './messages/further.gen.ts';
import messages from './messages/story.gen.ts';
import { getOwnWork } from './open-audits.ts';
import { auditPenTestScene, auditRemedyScene } from './scenes/case-scenes.ts';
import {
  certaintyScene,
  errorsScene,
  proxiesScene,
  selectionScene,
  subgroupsScene,
  treeScene,
} from './scenes/findings.ts';
import { reportScene } from './scenes/report.ts';
import { startScene } from './scenes/start.ts';
import type { ExplainedScene } from './scenes/study-scene.ts';
import { workbenchScene } from './scenes/workbench.ts';
import { openSession } from './session.ts';
import { type State, schema } from './state.ts';

const createStepSpec = <View>(
  id: string,
  scene: ExplainedScene<View>,
  { title, intro }: { title: string; intro: Text },
) => ({ id, scene, text: { title, intro, explainView: scene.explainView } });

const storySteps = [
  defineStep(createStepSpec('start', startScene, messages.start)),
  defineStep(createStepSpec('questions', selectionScene, messages.selection)),
  defineStep(createStepSpec('sure', certaintyScene, messages.certainty)),
  defineStep(createStepSpec('errors', errorsScene, messages.errors)),
  defineStep(createStepSpec('proxies', proxiesScene, messages.proxies)),
  defineStep(createStepSpec('tree', treeScene, messages.tree)),
  defineStep(createStepSpec('worst', subgroupsScene, messages.subgroups)),
  defineStep({ ...createStepSpec('report', reportScene, messages.report), controls: ['isConfidential'] }),
];

const furtherSteps = [
  defineStep({
    ...createStepSpec('workbench', workbenchScene, furtherMessages.workbench),
    controls: ['depth', 'criterion'],
    listHiddenControls: ({ plan }) => (plan ? ['depth'] : []),
  }),
  defineStep(createStepSpec('pen-test', auditPenTestScene, furtherMessages.penTest)),
  defineStep({
    ...createStepSpec('remedies', auditRemedyScene, furtherMessages.remedies),
    preset: { remedyLearner: 'tree' },
    moreControls: ['remedyLearner', 'remedyGap', 'remedyYardstick'],
  }),
];

export default defineLab<State>({
  schema,
  chapters: [
    { title: commonMessages.story, steps: storySteps },
    { title: furtherMessages.title, steps: furtherSteps },
  ],
  limitations: messages.limitations,
  styles,
  preloadsAssets: true,

  getOwnWork,

  loadAuthorTable(file, getAttribute) {
    const getListAttribute = (name: string) =>
      getAttribute(name)
        ?.split(',')
        .map((item) => item.trim());
    const readPositiveValues = (columnAttribute: string, valuesAttribute: string) => {
      const column = getAttribute(columnAttribute);
      return column ? createPositiveValues(column.trim(), getListAttribute(valuesAttribute)) : null;
    };
    const answers = {
      ...NO_ANSWERS,
      decision: readPositiveValues('decision', 'positive'),
      groups: getListAttribute('group')?.slice(0, 2).map(createGrouping) ?? [],
      yardstick: readPositiveValues(
        'outcome',
        getAttribute('outcome-positive') ? 'outcome-positive' : 'positive',
      ),
    };
    return {
      step: 'questions',
      change: { work: { file, options: {}, answers, isAuthorProvided: true } },
    };
  },

  async drawTeaser(cachedEngine, width) {
    const { table, input } = await openSession(cachedEngine, getInitialState(schema));
    const { study } = await getSetup(cachedEngine.engine, table, input.answers);
    if (!study) return html``;
    const { selectionRate } = await compareGroups(cachedEngine.engine, study);
    const rates = [getBenchmarkGroup(selectionRate), getWorstGroup(selectionRate)].flatMap((group, index) =>
      group?.rate && isExact(group.rate)
        ? { label: String(group.value), group: index as 0 | 1, rate: group.rate }
        : [],
    );
    return renderRatesPreview(
      rates,
      (group, share) => messages.teaser({ group, share: formatPercent(share) }),
      width,
    );
  },
});
