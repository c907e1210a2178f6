// Shared by a worksheet and its answer key.
import { html, type TemplateResult } from 'lit';
import { getStep, SEEDS } from '../../framework/worksheet.ts';
import type { Text } from '../../i18n/rich-text.ts';
import { labs } from '../../labs/index.ts';
import { loadWorksheet } from '../../labs/load-worksheet.ts';
import messages from '../messages/worksheets.gen.ts';

/** Undefined if no lab has `labId`. Throws if `seedText` is not an integer within `SEEDS`. */
export async function loadTasks(labId: string, seedText: string) {
  const entry = labs.find(({ id }) => id === labId);
  if (!entry) return undefined;
  const seed = /^\d+$/.test(seedText) ? Number(seedText) : Number.NaN;
  if (!(seed >= SEEDS.min && seed <= SEEDS.max))
    throw new RangeError(messages.invalidSeed({ ...SEEDS, text: seedText }));
  const [{ default: lab }, createTasks] = await Promise.all([entry.load(), loadWorksheet(labId)]);
  const tasks = createTasks(seed).map((task) => ({ ...task, step: getStep(lab, task.step) }));
  return { entry, lab, seed, tasks };
}

/** For example, "2b". */
const formatPartLabel = (taskIndex: number, partIndex: number) =>
  messages.partLabel({ task: taskIndex + 1, letter: String.fromCharCode(97 + partIndex) });

export const renderTask = (
  taskIndex: number,
  title: string,
  stepLink: Text,
  parts: TemplateResult[],
) => html`<section class="task">
  <div class="task-head"><h2>${messages.taskTitle({ position: taskIndex + 1, title })}</h2>${stepLink}</div>
  <ol>${parts.map((part, partIndex) => html`<li><b class="part">${formatPartLabel(taskIndex, partIndex)}</b> ${part}</li>`)}</ol>
</section>`;
