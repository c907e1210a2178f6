import type { TemplateResult } from 'lit';

export interface Page {
  title: string;
  /** Shown above the title. */
  subtitle?: string;
  body: TemplateResult;
}
