import { expect, test } from './fixtures.js';
import { testEachInputMethod } from './input-methods.js';

const getScoreCells = (page, name) => page.locator('.comparison tr', { hasText: name }).locator('td');

testEachInputMethod(
  'guess each split, see the tie and the curve, and step back',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('hiring/replay');
    await inputMethod.pressControl('Gender');
    // Men pass 5 of 9 and women 3 of 9 in a node with 8 positives in 18: 0.991 − (0.991 + 0.918) / 2.
    await expect(lab.explanation).toContainText(
      'Gender gains only 0.04. The learner picks Degree, with a gain of 0.24',
    );
    await inputMethod.pressControl('Next pile');
    await inputMethod.pressControl('Experience');
    await expect(lab.explanation).toContainText('That is a tie with Experience');
    await expect(page.locator('.curves')).toContainText('Experience: gain at each cut');

    await inputMethod.pressControl('More settings');
    await inputMethod.checkRadio('Gini');
    await inputMethod.pressControl('Show the maths');
    await expect(page.locator('.maths')).toContainText('1 − (4/8)² − (4/8)² = 0.500');
    await inputMethod.pressControl('Step back');
    await expect(page.locator('.node.pile')).toHaveCount(2);
  },
);

testEachInputMethod('build a tree, undo, and let the learner finish', async ({ lab, page, inputMethod }) => {
  await lab.openAddress('golf/build');
  await inputMethod.pressControl('Humidity');
  // High humidity is 4 no in 7, and normal 6 yes in 7.
  await expect(getScoreCells(page, 'its own table')).toHaveText([/10 of 14/, /14 of 14/]);
  await inputMethod.pressControl(page.getByRole('button', { name: /^Normal/ }));
  await inputMethod.pressControl('Windy');
  await expect(lab.description).toContainText('Humidity is Normal, Windy is No: Play (4 of 4)');
  await inputMethod.pressControl('Undo');
  await inputMethod.pressControl('Let the learner finish this branch');
  await inputMethod.pressControl('Let the learner finish this branch');
  await expect(getScoreCells(page, 'its own table').first()).toContainText('14 of 14');
  await expect(lab.explanation).toContainText('the learner’s has 5');
  await expect(getScoreCells(page, 'new rows').last()).toContainText('100%');
  await expect(getScoreCells(page, 'Gap')).toHaveCount(2);
});

testEachInputMethod('choose the threshold of a numeric split', async ({ lab, inputMethod }) => {
  await lab.openAddress('hiring/build');
  await inputMethod.pressControl('Age');
  await inputMethod.slideToEnd('Cut Age at');
  await expect(lab.description).toContainText('Age is over 63.5: Reject (1 of 1)');
  await inputMethod.pressControl('Start again');
  await expect(lab.description).toContainText('has not asked a question');
});

testEachInputMethod(
  'edit cells, labels, rows and columns, then undo and reset',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('hiring/edit');
    await inputMethod.typeText('Age, row 13', '64');
    await expect(lab.description).toContainText('Age is over 61: Reject');
    await expect(page.locator('.cell.changed')).toHaveCount(1);
    await expect(page.locator('.node.spotlit')).toHaveCount(2);

    await inputMethod.pressControl('Gender');
    await expect(lab.description).toContainText('Experience is over 5: Pass');
    const [gapBefore, gapAfter] = await getScoreCells(page, 'Gap').allInnerTexts();
    expect(gapAfter).not.toBe(gapBefore);

    await inputMethod.selectOption('Degree, row 15', 'master');
    await expect(page.locator('.cell.changed')).toHaveCount(2);
    await inputMethod.pressControl(page.getByRole('button', { name: /Flip row 1$/ }));
    await inputMethod.pressControl('Remove row 2');
    await expect(getScoreCells(page, 'its own table').last()).toContainText('of 17');
    await inputMethod.pressControl('Add a row');
    await expect(page.locator('.tree .row')).toHaveCount(18);
    await inputMethod.pressControl('Undo');
    await expect(page.locator('.tree .row')).toHaveCount(17);
    await inputMethod.pressControl('Start again');
    await expect(page.locator('.cell.changed, .node.spotlit')).toHaveCount(0);
  },
);

testEachInputMethod(
  'invalid input shows an error beside its cell and keeps the previous value',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('hiring/edit');
    await inputMethod.typeText('Experience, row 1', '6,5');
    await inputMethod.typeText('Age, row 2', 'thirty');
    const cell = page.getByLabel('Age, row 2', { exact: true });
    await expect(cell).toHaveValue('thirty');
    await expect(cell).toHaveAccessibleDescription('Age must be a number from 16 to 100. Still using 34.');
    await expect(page.getByLabel('Experience, row 1', { exact: true })).toHaveValue('6.5');
    await inputMethod.typeText('Age, row 2', '');
    await expect(page.locator('.problem')).toHaveCount(0);
    await expect(page.locator('.notes')).toContainText('1 row has no "age"');
  },
);

testEachInputMethod('a new category can be typed, and stays text', async ({ lab, page, inputMethod }) => {
  await lab.openAddress('golf/edit');
  await inputMethod.selectOption('Outlook, row 3', 'Other…');
  await inputMethod.typeText(page.locator('.editor input'), '<i>雪</i>');
  await expect(page.locator('svg.tree')).toContainText('<i>雪</i>');
});

testEachInputMethod(
  'the smallest change flips a decision, with a note if it changes an immutable feature',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('hiring/flip');
    await expect(lab.explanation).toContainText(
      'Age from 63 to 60. But a job should not hang on anyone’s age',
    );
    await expect(lab.explanation).toContainText('change Degree from master to bachelor');
    await inputMethod.pressControl('Make the smallest change');
    await expect(page.locator('.person')).toContainText('Pass');
    await inputMethod.checkRadio(page.getByLabel('none', { exact: true }).first());
    await expect(lab.explanation).toContainText('Degree from none to bachelor');
    await expect(lab.explanation).not.toContainText('nobody');
  },
);

test('a table with no positive row, or with no feature, gives one leaf', async ({ lab, page }) => {
  await lab.openAddress('golf/edit');
  for (let flipCount = 0; flipCount < 9; flipCount++) await lab.pressButton(/^Yes\. Flip/);
  await expect(lab.description).toContainText('Stay in (14 of 14)');
  await lab.pressButton('Start again');
  for (const feature of ['Outlook', 'Temperature', 'Humidity', 'Windy']) await lab.chooseOption(feature);
  await expect(lab.description).toContainText('Play (9 of 14)');
  await expect(page.locator('.node')).toHaveCount(1);
});
