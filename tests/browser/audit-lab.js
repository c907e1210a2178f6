import { captureDownload, expect } from './fixtures.js';

// User actions in the audit lab.

export async function dropFile(lab, name, content) {
  const dataTransfer = await lab.page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await lab.page.locator('.drop-zone').dispatchEvent('drop', { dataTransfer });
  await expect(lab.page.locator('figcaption')).toContainText(/was read|could not be read/);
  await lab.waitUntilSettled();
}

export async function goToStepNumber(lab, stepNumber) {
  const stepButton = lab.page.locator('.contents ol button').nth(stepNumber - 1);
  await stepButton.click();
  await expect(stepButton).toHaveAttribute('aria-current', 'step');
  await lab.waitUntilSettled();
}

export async function selectOption(lab, question, label) {
  await lab.page.getByLabel(question).selectOption({ label });
  await lab.waitUntilSettled();
}

export async function fillTextbox(lab, label, text) {
  const textbox = lab.page.getByRole('textbox', { name: label });
  await textbox.fill(text);
  await textbox.blur();
  await lab.waitUntilSettled();
}

export async function answerMainQuestions(lab, decision, positiveValue, group) {
  await goToStepNumber(lab, 2);
  await selectOption(lab, 'Which column is the decision?', decision);
  await lab.chooseOption(positiveValue);
  await selectOption(lab, 'Which groups do you want to compare?', group);
}

export const downloadFile = (lab, buttonName) =>
  captureDownload(lab.page, () => lab.getButton(buttonName).click());

export const getHeadline = (lab) => lab.picture.locator('.headline').first();
