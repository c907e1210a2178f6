/** The text of a finding, shared by the lab's steps and the report. */
export interface Verdict {
  headline: string;
  detail: string;
  /** Set if the finding is statistically significant. The report's summary then lists it. */
  isClear?: boolean;
}
