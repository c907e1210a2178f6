import type { Scene } from '../../../framework/lab.ts';
import type { TreeState } from '../state.ts';
import type { OwnTableView } from './train.ts';

export type LoadedView = OwnTableView & { module: typeof import('./scene.ts') };

/** Loads the scene on first use, because no other step of the golf embed reads files. */
export const ownTableScene: Scene<TreeState, LoadedView> = {
  async computeView(engine, state) {
    const module = await import('./scene.ts');
    return { ...(await module.scene.computeView(engine, state)), module };
  },
  renderPanel: (context) => context.view.module.scene.renderPanel(context),
  drawFigure: (context) => context.view.module.scene.drawFigure(context),
};
