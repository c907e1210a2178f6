import { html } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { renderSliderControl } from '../../figures/controls.ts';

/** `isSameDrag` is true if `value` supersedes an earlier value of the same drag. */
type InputHandler = (value: number, isSameDrag: boolean) => void;

class DragSliderDirective extends Directive {
  /**
   * The latest value of the drag in progress. It overrides the `value` of `render`, which lags until the engine
   * responds. Resetting the input to that stale value would move the thumb and could suppress `change`.
   */
  private dragValue: number | undefined;

  private readonly endDrag = () => {
    this.dragValue = undefined;
  };

  render(scale: Parameters<typeof renderSliderControl>[0], value: number, handleInput: InputHandler) {
    const setValue = (nextValue: number) => {
      const isSameDrag = this.dragValue !== undefined;
      this.dragValue = nextValue;
      handleInput(nextValue, isSameDrag);
    };
    // A key fires no `pointerup`, and a drag that ends on its initial value fires no `change`.
    return html`<div @change=${this.endDrag} @pointerup=${this.endDrag}>${renderSliderControl(scale, this.dragValue ?? value, setValue)}</div>`;
  }
}

/** A slider that groups its `input` events into drags. Each rendered instance has its own state. */
export const renderDragSlider = directive(DragSliderDirective);
